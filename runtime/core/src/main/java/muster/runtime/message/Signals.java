package muster.runtime.message;

import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Frames for a handler at the peer, in order with all else that is sent to it. They take no credit,
 * so their senders must limit themselves. Every method needs the messenger's lock.
 */
public final class Signals {
  private final Messenger messenger;
  private final Map<Integer, SignalHandler> handlers = new HashMap<>();

  Signals(Messenger messenger) {
    this.messenger = messenger;
  }

  public void listen(int context, SignalHandler handler) {
    handlers.put(context, handler);
  }

  public void forget(int context) {
    handlers.remove(context);
  }

  /** The action runs once the memory may be used again. */
  public void send(
      int peer,
      int context,
      int tag,
      long word,
      MemorySegment memory,
      long offset,
      long bytes,
      @Nullable Runnable whenSent) {
    messenger.outbox(peer).signal(context, tag, word, memory, offset, bytes, whenSent, true);
  }

  /** As {@link #send}, from a handler. It goes out when the frames at hand have been read. */
  public void answer(
      int peer,
      int context,
      int tag,
      long word,
      MemorySegment memory,
      long offset,
      long bytes,
      @Nullable Runnable whenSent) {
    messenger.outbox(peer).signal(context, tag, word, memory, offset, bytes, whenSent, false);
  }

  SignalHandler handlerOf(int context) {
    SignalHandler handler = handlers.get(context);
    if (handler == null) throw new IllegalStateException("a signal came for no window");
    return handler;
  }
}
