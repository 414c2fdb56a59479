package muster.runtime.comm;

import muster.runtime.data.Region;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** What all of a rank's communicators share. */
public final class Workspace {
  /** One context for messages, and the next for collectives. */
  static final int CONTEXTS_EACH = 2;

  final Messenger messenger;
  private final Scratch only;

  @SuppressWarnings("ThreadLocalUsage") // A rank has one workspace.
  private final @Nullable ThreadLocal<Scratch> ofEachThread;

  private int unusedContext;

  public Workspace(Messenger messenger) {
    this.messenger = messenger;
    only = new Scratch(messenger);
    ofEachThread =
        messenger.isShared() ? ThreadLocal.withInitial(() -> new Scratch(messenger)) : null;
  }

  Scratch scratch() {
    return ofEachThread == null ? only : ofEachThread.get();
  }

  Region regionOf(@Nullable Object buffer) {
    return scratch().regions.of(buffer);
  }

  /** The lowest context that none of this rank's communicators has had. */
  synchronized int unusedContext() {
    return unusedContext;
  }

  /** Returns false if another thread has taken it, or a higher one. */
  synchronized boolean claim(int context) {
    if (context < unusedContext) return false;
    unusedContext = context + CONTEXTS_EACH;
    return true;
  }
}
