package muster.engine.stage;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import muster.engine.host.ShellScripts;

/** The shell scripts that staging runs on a host. */
final class Scripts {
  private Scripts() {}

  /** The command that runs the named resource under the host's sh. */
  static List<String> command(String name, List<String> arguments) throws IOException {
    return ShellScripts.command(Scripts.class, name, arguments);
  }

  /** A name that no other job, on any host, picks. */
  static String nonce() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
