package muster.runtime.comm;

import java.util.ArrayDeque;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.message.Messenger;
import muster.runtime.message.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * A rank's buffered sends that are still on their way. The attached buffer only sets how many bytes
 * those may take: each has a copy of its own, so room is never lost to fragments.
 */
public final class BufferedSends {

  /** Open MPI sends these without its buffer, and programs have come to rely on that. */
  private static final long NEVER_REFUSED_BELOW = 4096;

  private final Messenger messenger;
  private final ArrayDeque<Transfer> underWay = new ArrayDeque<>();
  private @Nullable Object attached;
  private long capacity;
  private long taken;

  BufferedSends(Messenger messenger) {
    this.messenger = messenger;
  }

  public void attach(Object buffer, long bytes) {
    messenger.enter();
    try {
      if (attached != null) throw new MpiError(Kind.BUFFER, "a buffer is already attached");
      attached = buffer;
      capacity = bytes;
    } finally {
      messenger.leave();
    }
  }

  /** Waits until every buffered message has left, and returns the buffer, or null if none. */
  public @Nullable Object detach() {
    while (true) {
      Transfer send;
      messenger.enter();
      try {
        send = underWay.poll();
        if (send == null) {
          Object buffer = attached;
          attached = null;
          capacity = 0;
          return buffer;
        }
        taken -= send.bytesPosted();
      } finally {
        messenger.leave();
      }
      messenger.await(send);
      messenger.recycle(send);
    }
  }

  /** Sets room aside for a message, which {@link #watch} must then be given. */
  void reserve(long bytes) {
    if (tryToReserve(bytes)) return;
    messenger.poll();
    if (tryToReserve(bytes)) return;
    throw new MpiError(
        Kind.BUFFER,
        "the message needs "
            + bytes
            + " bytes, but "
            + (attached == null
                ? "no buffer is attached"
                : "the attached buffer has " + Math.max(0, capacity - taken) + " free"));
  }

  /** Undoes {@link #reserve} for a message that will not be sent. */
  void unreserve(long bytes) {
    messenger.enter();
    try {
      taken -= bytes;
    } finally {
      messenger.leave();
    }
  }

  private boolean tryToReserve(long bytes) {
    messenger.enter();
    try {
      while (!underWay.isEmpty() && underWay.element().isDone()) forget(underWay.remove());
      if (!fits(bytes)) forgetAllThatAreDone();
      if (!fits(bytes)) return false;
      taken += bytes;
      return true;
    } finally {
      messenger.leave();
    }
  }

  private boolean fits(long bytes) {
    return bytes < NEVER_REFUSED_BELOW || bytes <= capacity - taken;
  }

  private void forgetAllThatAreDone() {
    for (int left = underWay.size(); left > 0; left--) {
      Transfer send = underWay.remove();
      if (send.isDone()) {
        forget(send);
      } else {
        underWay.add(send);
      }
    }
  }

  private void forget(Transfer send) {
    taken -= send.bytesPosted();
    messenger.recycle(send);
  }

  void watch(Transfer send) {
    messenger.enter();
    try {
      underWay.add(send);
    } finally {
      messenger.leave();
    }
  }
}
