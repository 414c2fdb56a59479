package muster.runtime.comm;

import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.message.Messenger;
import muster.transport.param.Parameters;
import org.jspecify.annotations.Nullable;

/** What all of a rank's communicators share. */
public final class Workspace {
  /** The world and the rank alone. */
  static final int PREDEFINED = 2;

  final Messenger messenger;
  final BufferedSends bufferedSends;
  final Parameters parameters;
  final Reducer reducerOfTasks = new Reducer();
  final Contexts contexts = new Contexts(Contexts.SLOTS);
  final Relations relations;
  private final Scratch only;

  @SuppressWarnings("ThreadLocalUsage") // A rank has one workspace.
  private final @Nullable ThreadLocal<Scratch> ofEachThread;

  public Workspace(Messenger messenger, Parameters parameters) {
    this.parameters = parameters;
    this.messenger = messenger;
    relations = new Relations(messenger);
    bufferedSends = new BufferedSends(messenger);
    only = new Scratch(messenger);
    ofEachThread =
        messenger.isShared() ? ThreadLocal.withInitial(() -> new Scratch(messenger)) : null;
  }

  public Relations relations() {
    return relations;
  }

  Scratch scratch() {
    return ofEachThread == null ? only : ofEachThread.get();
  }

  Region regionOf(@Nullable Object buffer) {
    return scratch().regionOf(buffer);
  }

  int predefinedContext() {
    long ticket = contexts.offer(0, 1);
    contexts.claim(ticket, 1);
    return contexts.contextOf(ticket);
  }
}
