package muster.engine.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import muster.engine.check.FindingException;
import muster.engine.text.Nearest;
import muster.engine.text.ShellWords;
import muster.engine.text.Words;

/**
 * An mpirun line, split into its options and the program. The first word that is not an option is
 * the program, and all after it is the program's own.
 */
public record Arguments(List<Given> options, List<String> command) {
  /** Older spellings, and the option and value that each stands for. */
  private static final Map<String, List<String>> SHORTHANDS =
      Map.of(
          "bynode", List.of("--map-by", "node"),
          "loadbalance", List.of("--map-by", "node"),
          "byslot", List.of("--map-by", "slot"),
          "bycore", List.of("--map-by", "core"),
          "pernode", List.of("-N", "1"),
          "bind-to-core", List.of("--bind-to", "core"),
          "bind-to-none", List.of("--bind-to", "none"));

  /** An option, its values, and the word that named it. */
  public record Given(Option option, List<String> values, String spelling) {
    @Override
    public String toString() {
      return (spelling + " " + ShellWords.join(values)).strip();
    }
  }

  public static Arguments split(List<String> words) {
    List<Given> options = new ArrayList<>();
    int at = 0;
    while (at < words.size() && Typography.option(words.get(at)).startsWith("-")) {
      String word = Typography.option(words.get(at++));
      if (word.equals("--")) break;
      int sign = word.indexOf('=');
      String name = sign < 0 ? word : word.substring(0, sign);
      List<String> meant = SHORTHANDS.getOrDefault(Option.bare(name), List.of(name));
      Option option = Option.spelt(meant.getFirst()).orElseThrow(() -> unknown(name));
      int count =
          ForeignOption.named(Option.bare(name))
              .map(ForeignOption::valueCount)
              .orElse(option.valueCount());
      List<String> values = new ArrayList<>(meant.subList(1, meant.size()));
      if (sign >= 0) values.add(word.substring(sign + 1));
      while (values.size() < count && at < words.size() && !isOption(words.get(at))) {
        values.add(words.get(at++));
      }
      if (values.size() != count) {
        throw wrongCount(
            name, option == Option.FOREIGN ? "VALUE".repeat(count) : option.operands());
      }
      add(options, new Given(option, List.copyOf(values), name));
    }
    return new Arguments(List.copyOf(options), List.copyOf(words.subList(at, words.size())));
  }

  private static FindingException wrongCount(String name, String operands) {
    return bad(
        name + (operands.isEmpty() ? " takes no value" : " needs " + operands),
        ("write " + name + " " + operands).strip());
  }

  Arguments without(Predicate<Given> unwanted) {
    return new Arguments(options.stream().filter(unwanted.negate()).toList(), command);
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
    return word.startsWith("-")
        && Option.spelt(word).filter(option -> option != Option.FOREIGN).isPresent();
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
