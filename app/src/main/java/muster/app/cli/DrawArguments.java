package muster.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.check.FindingException;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;

/** The words after import, discover or hostfile. Options may stand anywhere among them. */
record DrawArguments(List<String> operands, Optional<Path> cluster, Optional<Path> output) {
  private static final String CLUSTER = "--cluster";
  private static final String OUTPUT = "--output";

  static boolean asksForHelp(List<String> words) {
    return words.stream().anyMatch(word -> word.matches("--?help|-h"));
  }

  static DrawArguments parse(String command, List<String> words) {
    List<String> operands = new ArrayList<>();
    Map<String, Path> files = new HashMap<>();
    var rest = words.iterator();
    while (rest.hasNext()) {
      String word = rest.next();
      if (word.equals("--")) {
        rest.forEachRemaining(operands::add);
      } else if (word.equals("-") || !word.startsWith("-")) {
        operands.add(word);
      } else {
        String[] parts = word.split("=", 2);
        String option = option(command, parts[0]);
        String file = parts.length > 1 ? parts[1] : rest.hasNext() ? rest.next() : "";
        if (file.isEmpty() || files.put(option, path(file)) != null) {
          throw FindingException.error(
              "bad-argument", option + " takes one file", "write " + option + " FILE, once");
        }
      }
    }
    Path cluster = files.get(CLUSTER);
    Path output = files.get(OUTPUT);
    if (output != null && !output.equals(cluster) && Files.exists(output)) {
      throw FindingException.error(
          "cannot-save",
          output + " exists, and what it holds would be lost",
          "to merge into it, give it with --cluster as well; or choose another name");
    }
    return new DrawArguments(operands, Optional.ofNullable(cluster), Optional.ofNullable(output));
  }

  static Path path(String word) {
    return UserFiles.resolve(Terminal.currentFolder(), word).normalize();
  }

  private static String option(String command, String word) {
    return switch (word.replaceFirst("--?", "")) {
      case "cluster" -> CLUSTER;
      case "output", "o" -> OUTPUT;
      default ->
          throw FindingException.error(
              "unknown-option",
              command + " does not take " + Words.shown(word),
              Nearest.advice(word, List.of(CLUSTER, OUTPUT)));
    };
  }
}
