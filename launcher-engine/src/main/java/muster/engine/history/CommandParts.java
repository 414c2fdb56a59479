package muster.engine.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A command told apart by its words alone, since its files may be long gone.
 *
 * @param jvmOptions without those that take a second word, such as the class path
 * @param program a main class, a jar, a source file or a native program
 */
record CommandParts(List<String> jvmOptions, String program, List<String> arguments) {
  private static final Set<String> WITH_OPERAND =
      Set.of(
          "-cp",
          "-classpath",
          "--class-path",
          "-p",
          "--module-path",
          "--add-modules",
          "--add-opens",
          "--add-exports",
          "--add-reads",
          "--enable-native-access",
          "--source");

  static CommandParts of(List<String> command) {
    List<String> options = new ArrayList<>();
    int at = 0;
    if (!command.isEmpty() && lastName(command.getFirst()).equals("java")) {
      for (at = 1; at < command.size() && command.get(at).matches("(?s)[-@].*"); at++) {
        String word = command.get(at);
        if (WITH_OPERAND.contains(word)) {
          at++;
        } else if (!word.equals("-jar")) {
          options.add(word);
        }
      }
    }
    if (at >= command.size()) return new CommandParts(options, "java", List.of());
    return new CommandParts(options, command.get(at), command.subList(at + 1, command.size()));
  }

  /** The program without its folder. */
  String shortName() {
    return lastName(program);
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
