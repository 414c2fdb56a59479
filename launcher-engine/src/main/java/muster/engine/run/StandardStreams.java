package muster.engine.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What this process's standard streams are connected to. Java's console cannot tell them apart. */
public final class StandardStreams {
  private StandardStreams() {}

  public static boolean isTerminal(int descriptor) {
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException e) {
      return false;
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
