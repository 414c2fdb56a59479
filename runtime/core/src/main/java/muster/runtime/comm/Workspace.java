package muster.runtime.comm;

import muster.runtime.data.Region;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** What all of a rank's communicators share. */
public final class Workspace {
  /** The world and the rank alone. */
  static final int PREDEFINED = 2;

  final Messenger messenger;
  final BufferedSends bufferedSends;
  final Contexts contexts = new Contexts(Contexts.SLOTS);
  private final Scratch only;

  @SuppressWarnings("ThreadLocalUsage") // A rank has one workspace.
  private final @Nullable ThreadLocal<Scratch> ofEachThread;

  public Workspace(Messenger messenger) {
    this.messenger = messenger;
    bufferedSends = new BufferedSends(messenger);
    only = new Scratch(messenger);
    ofEachThread =
        messenger.isShared() ? ThreadLocal.withInitial(() -> new Scratch(messenger)) : null;
  }

  Scratch scratch() {
    return ofEachThread == null ? only : ofEachThread.get();
  }

  Region regionOf(@Nullable Object buffer) {
    Region region = scratch().regions.of(buffer);
    return messenger.hasLock() ? region.forAnyThread() : region;
  }

  int predefinedContext() {
    long ticket = contexts.offer(0, 1);
    contexts.claim(ticket, 1);
    return contexts.contextOf(ticket);
  }
}
