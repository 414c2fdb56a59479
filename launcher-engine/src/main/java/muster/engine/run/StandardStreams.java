package muster.engine.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What this process's standard streams are connected to. Java's console cannot tell them apart. */
public final class StandardStreams {
  private StandardStreams() {}

  public static boolean isTerminal(int descriptor) {
    String target = target(descriptor);
    return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
  }

  /** A JVM that is started with no standard input opens its own classes in that place. */
  public static boolean inputWasClosed() {
    return target(0).equals(System.getProperty("java.home") + "/lib/modules");
  }

  private static String target(int descriptor) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
    } catch (IOException e) {
      return "";
    }
  }

  /** Whether reading the terminal now would have the shell suspend this process. */
  public static boolean isInBackground() {
    try {
      String stat = Files.readString(Path.of("/proc/self/stat"));
      // After the name: state, parent, group, session, terminal, the terminal's foreground group.
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", 7);
      return !fields[5].equals("-1") && !fields[2].equals(fields[5]);
    } catch (IOException e) {
      return false;
    }
  }
}
