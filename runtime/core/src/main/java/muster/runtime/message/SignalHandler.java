package muster.runtime.message;

import java.lang.foreign.MemorySegment;

/**
 * Takes the frames of one context as they arrive, with no receive posted. It runs under the
 * messenger's lock, in any thread, and may send only with {@link Signals#answer}.
 */
public interface SignalHandler {
  interface Landing {
    void place(MemorySegment memory, long at);
  }

  /** A signal begins. If it has a payload, this must place it. */
  void begin(int peer, int tag, long word, long length, Landing landing);

  /** The payload of this peer's signal has landed. */
  void end(int peer, int tag, long word, long length);
}
