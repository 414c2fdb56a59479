package muster.runtime.agent;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import muster.runtime.control.RawText;

/**
 * Builds a process whose words, variables and folder are exactly the given bytes. The JVM passes
 * only what its locale can spell; the rest goes by way of a script in the job's private folder.
 */
final class ExactCommand {
  /** The encoding of this JVM's locale. */
  static final Charset NATIVE = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  private ExactCommand() {}

  static ProcessBuilder of(
      List<String> words, Map<String, String> variables, String folder, Path script)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder(words);
    StringBuilder lines = new StringBuilder();
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      String setting = variable.getKey() + "=" + variable.getValue();
      if (passes(setting)) builder.environment().put(variable.getKey(), variable.getValue());
      else lines.append("export ").append(quote(setting)).append('\n');
    }
    if (passes(folder)) builder.directory(new File(folder));
    else lines.append("cd ").append(quote(folder)).append(" || exit\n");
    if (lines.isEmpty() && passes(String.join(" ", words))) return builder;

    lines.append("exec");
    for (String word : words) lines.append(' ').append(quote(word));
    // A shell may refuse a script whose first line is not text.
    Files.write(script, RawText.encode("#!/bin/sh\n" + lines + "\n"));
    return builder.command("/bin/sh", script.toString());
  }

  private static boolean passes(String text) {
    return Arrays.equals(text.getBytes(NATIVE), RawText.encode(text));
  }

  private static String quote(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
