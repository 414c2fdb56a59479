package muster.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Shell scripts that are kept as resources and run on hosts. */
public final class ShellScripts {
  private ShellScripts() {}

  /** The command that runs a resource from beside the owner's class under the host's sh. */
  public static List<String> command(Class<?> owner, String name, List<String> arguments)
      throws IOException {
    try (InputStream script = Objects.requireNonNull(owner.getResourceAsStream(name))) {
      List<String> words =
          new ArrayList<>(List.of("/bin/sh", "-c", new String(script.readAllBytes(), UTF_8), name));
      words.addAll(arguments);
      return words;
    }
  }
}
