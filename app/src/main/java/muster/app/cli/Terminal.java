package muster.app.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import muster.engine.check.Finding;
import muster.runtime.control.RawText;

/** A command's answer goes to standard output, and what Muster has to say to standard error. */
final class Terminal {
  static final int OK = 0;
  static final int HAS_ERRORS = 1;
  static final int COULD_NOT_TRY = 2;

  private Terminal() {}

  static int answer(String text) {
    print(System.out, text);
    return OK;
  }

  static void report(List<Finding> findings) {
    for (Finding finding : findings) print(System.err, finding.text());
  }

  static void say(String text) {
    print(System.err, text);
  }

  static Path currentFolder() {
    return Path.of("").toAbsolutePath();
  }

  private static void print(PrintStream stream, String text) {
    stream.writeBytes(RawText.encode(text.stripTrailing() + "\n"));
    stream.flush();
  }
}
