package muster.engine.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.engine.check.FindingException;
import muster.engine.text.Nearest;
import muster.engine.text.Words;

/**
 * An mpirun line, split into its options and the program. The first word that is not an option is
 * the program, and all after it is the program's own.
 */
public record Arguments(List<Given> options, List<String> command) {
  public record Given(Option option, List<String> values) {}

  public static Arguments split(List<String> words) {
    List<Given> options = new ArrayList<>();
    int at = 0;
    while (at < words.size() && words.get(at).startsWith("-")) {
      String word = words.get(at++);
      if (word.equals("--")) break;
      int sign = word.indexOf('=');
      String name = sign < 0 ? word : word.substring(0, sign);
      Option option = Option.spelt(name).orElseThrow(() -> unknown(name));
      List<String> values = new ArrayList<>();
      if (sign >= 0) values.add(word.substring(sign + 1));
      while (values.size() < option.valueCount() && at < words.size() && !isOption(words.get(at))) {
        values.add(words.get(at++));
      }
      if (values.size() != option.valueCount()) {
        String operands = option.operands();
        throw bad(
            name + (operands.isEmpty() ? " takes no value" : " needs " + operands),
            ("write " + name + " " + operands).strip());
      }
      add(options, new Given(option, List.copyOf(values)));
    }
    return new Arguments(List.copyOf(options), List.copyOf(words.subList(at, words.size())));
  }

  public boolean has(Option option) {
    return options.stream().anyMatch(given -> given.option() == option);
  }

  public Optional<String> value(Option option) {
    return options.stream()
        .filter(given -> given.option() == option)
        .map(given -> given.values().getFirst())
        .findFirst();
  }

  /** An option where a value belongs means that the value was forgotten. */
  private static boolean isOption(String word) {
    return word.startsWith("-") && Option.spelt(word).isPresent();
  }

  private static void add(List<Given> options, Given next) {
    if (!next.option().isRepeatable()) {
      for (Given earlier : options) {
        if (earlier.option() == next.option() && !earlier.values().equals(next.values())) {
          throw twice(
              next.option().toString(), earlier.values().getFirst(), next.values().getFirst());
        }
      }
    }
    options.add(next);
  }

  private static FindingException unknown(String word) {
    String fix =
        Nearest.to(word, Option.allSpellings())
            .filter(_ -> word.length() > 2)
            .map(name -> "write " + name)
            .orElse("muster run --help lists the options; the program's own go after its name");
    return FindingException.error("unknown-option", Words.shown(word) + " is not an option", fix);
  }

  static FindingException twice(String name, String first, String second) {
    return bad(
        name + " is given twice, as " + Words.shown(first) + " and " + Words.shown(second),
        "keep one");
  }

  static FindingException bad(String message, String fix) {
    return FindingException.error("bad-argument", message, fix);
  }
}
