package muster.engine.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** The shell scripts that staging runs on a host. */
final class Scripts {
  private Scripts() {}

  /** The command that runs the named resource under the host's sh. */
  static List<String> command(String name, List<String> arguments) throws IOException {
    try (InputStream script = Objects.requireNonNull(Scripts.class.getResourceAsStream(name))) {
      List<String> words =
          new ArrayList<>(List.of("/bin/sh", "-c", new String(script.readAllBytes(), UTF_8), name));
      words.addAll(arguments);
      return words;
    }
  }

  /** A name that no other job, on any host, picks. */
  static String nonce() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
