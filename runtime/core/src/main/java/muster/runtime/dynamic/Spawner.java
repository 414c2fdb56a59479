package muster.runtime.dynamic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.attribute.Hints;
import muster.runtime.comm.Communicator;
import muster.runtime.control.Question;
import muster.runtime.control.Question.Command;
import muster.transport.tcp.Conversation;
import org.jspecify.annotations.Nullable;

/** Has the launcher start a new world, which connects to a port of the spawning ranks' root. */
public final class Spawner {
  private final Ports ports;
  private final Services launcher;

  public Spawner(Ports ports, Services launcher) {
    this.ports = ports;
    this.launcher = launcher;
  }

  /** Checks one program's arguments. */
  public static Command command(
      String program, String @Nullable [] arguments, int count, Hints hints) {
    if (count < 1) {
      throw new MpiError(Kind.ARG, "maxprocs is " + count + ", but must be at least 1");
    }
    String name = MpiError.given(program, "the command");
    List<String> words = new ArrayList<>();
    // Another host may have its Java elsewhere.
    words.add(name.equals(System.getProperty("java.home") + "/bin/java") ? "java" : name);
    for (int i = 0; arguments != null && i < arguments.length; i++) {
      words.add(MpiError.given(arguments[i], "argv[" + i + "]"));
    }
    return new Command(words, count, hints.toMap());
  }

  /**
   * Starts all the processes or none. Only the root is asked for the commands.
   *
   * @param outcomes gets each process's error class, as far as it has room
   */
  public Communicator spawn(
      Communicator comm, int root, Supplier<List<Command>> commands, int @Nullable [] outcomes) {
    int[] codes = outcomes == null ? new int[0] : outcomes;
    try {
      Communicator children = ports.join(comm, root, () -> start(commands.get()));
      Arrays.fill(codes, 0, Math.min(codes.length, children.remoteGroup().size()), 0);
      return children;
    } catch (MpiError e) {
      Arrays.fill(codes, Kind.SPAWN.code());
      throw e.kind() == Kind.PORT ? new MpiError(Kind.SPAWN, String.valueOf(e.getMessage())) : e;
    }
  }

  private Conversation start(List<Command> commands) {
    if (commands.isEmpty()) throw new MpiError(Kind.ARG, "there is no command");
    List<String> classPath = List.of(System.getProperty("java.class.path", "").split(":", -1));
    String port = ports.open();
    try {
      launcher.ask(new Question(Question.Verb.SPAWN, "", port, commands, classPath), Kind.SPAWN);
      return ports.answer(ports.gate(port));
    } finally {
      ports.close(port);
    }
  }
}
