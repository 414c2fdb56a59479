package muster.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.FindingException;
import muster.engine.text.Words;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;

/** {@code muster info}: the catalogue of parameters. */
final class ParameterTable {
  private static final String ONE_LINE = "(.{1,76})(?: |$)";

  private ParameterTable() {}

  /** Only the entries that hold every one of the words. */
  static String text(List<String> words) {
    List<String> entries =
        Catalog.all().stream()
            .map(ParameterTable::entry)
            .filter(entry -> words.stream().allMatch(word -> lower(entry).contains(lower(word))))
            .toList();
    if (!entries.isEmpty()) return String.join("\n", entries);
    String sought = String.join(" ", words);
    throw FindingException.error(
        "unknown-parameter",
        "no parameter matches " + Words.shown(sought),
        Catalogue.of(Target.EMBEDDED)
            .nearest(sought)
            .map(name -> "muster info " + name)
            .orElse("muster info lists them all"));
  }

  private static String entry(Parameter parameter) {
    List<String> facts = new ArrayList<>();
    facts.add(
        parameter.type() == Parameter.Type.NUMBER
            ? parameter.min() + " to " + parameter.max()
            : Words.of(parameter.type()));
    if (!parameter.defaultValue().isEmpty()) facts.add("default " + parameter.defaultValue());
    facts.add("level " + parameter.level());
    if (!parameter.embedded()) facts.add("Open MPI only");
    String synonyms =
        parameter.synonyms().isEmpty()
            ? ""
            : " Also called " + String.join(" or ", parameter.synonyms()) + ".";
    String help = (parameter.help() + synonyms).replaceAll(ONE_LINE, "    $1\n");
    return parameter.name() + " (" + String.join(", ", facts) + ")\n" + help;
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
