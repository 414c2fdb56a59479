package muster.engine.program;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import muster.engine.check.FindingException;
import org.jspecify.annotations.Nullable;

/**
 * The words after {@code java}, taken apart as that command does.
 *
 * @param target the main class, jar or source file; empty if there is none
 */
record JavaLine(
    List<String> options,
    @Nullable String classPath,
    boolean isJar,
    String target,
    List<String> arguments) {
  private static final String FORMS = "write java [OPTIONS] -cp PATH Main, app.jar or Main.java";
  private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
  private static final Set<String> TAKE_A_VALUE =
      Set.of(
          "-p",
          "--module-path",
          "--upgrade-module-path",
          "--add-modules",
          "--limit-modules",
          "--add-exports",
          "--add-opens",
          "--add-reads",
          "--patch-module",
          "--enable-native-access",
          "--source");

  static JavaLine parse(List<String> words, Path baseFolder) {
    Deque<String> rest = new ArrayDeque<>(words);
    List<String> options = new ArrayList<>();
    String classPath = null;
    boolean isJar = false;
    // An argument file cannot name another: only the last this many words are the user's own.
    int own = rest.size();
    while (!rest.isEmpty()) {
      String word = rest.pop();
      if (word.startsWith("@") && rest.size() < own) {
        own = rest.size();
        ArgumentFile.read(baseFolder.resolve(word.substring(1))).reversed().forEach(rest::push);
      } else if (!word.startsWith("-")) {
        return new JavaLine(options, classPath, isJar, word, List.copyOf(rest));
      } else if (word.equals("-jar")) {
        isJar = true;
      } else if (CLASS_PATH.contains(word)) {
        classPath = valueOf(word, rest);
      } else if (word.startsWith("--class-path=") || word.startsWith("-Djava.class.path=")) {
        classPath = word.substring(word.indexOf('=') + 1);
      } else {
        options.add(option(word, rest));
      }
    }
    return new JavaLine(options, classPath, isJar, "", List.of());
  }

  /** One word for an option, with its value if it takes one. */
  private static String option(String word, Deque<String> rest) {
    if (word.equals("-m") || word.equals("--module") || word.startsWith("--module=")) {
      throw error("a program cannot be run as a module, since package mpi is on the class path");
    }
    if (!TAKE_A_VALUE.contains(word)) return word;
    return (word.equals("-p") ? "--module-path" : word) + "=" + valueOf(word, rest);
  }

  private static String valueOf(String option, Deque<String> rest) {
    if (rest.isEmpty()) throw error("java's option " + option + " needs a value");
    return rest.pop();
  }

  static FindingException error(String message) {
    return FindingException.error("bad-program", message, FORMS);
  }
}
