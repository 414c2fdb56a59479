package muster.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.FindingException;
import muster.engine.job.Arguments;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.text.Words;
import muster.transport.param.Parameter;

/** {@code muster info}: the catalogue of parameters. */
final class ParameterTable {
  private static final String ONE_LINE = "(.{1,76})(?: |$)";

  private ParameterTable() {}

  /** The entries that hold every one of the words. With none, those that the target acts on. */
  static String text(List<String> arguments) {
    Arguments split = Arguments.split(arguments);
    Target target = Target.of(MpirunLine.apply(split, Job.builder().build()).target());
    List<String> words = split.command();
    Catalogue catalogue = Catalogue.of(target);
    List<Parameter> found =
        catalogue.all().stream()
            .filter(each ->
                words.stream().allMatch(word -> lower(entry(each, target)).contains(lower(word))))
            .toList();
    boolean anyOwn = found.stream().anyMatch(Parameter::embedded);
    if (!found.isEmpty()) {
      return found.stream()
          .filter(each -> each.embedded() || !anyOwn)
          .map(each -> entry(each, target))
          .collect(Collectors.joining("\n"));
    }
    String sought = String.join(" ", words);
    throw FindingException.error(
        "unknown-parameter",
        "no parameter matches " + Words.shown(sought),
        catalogue
            .nearest(sought)
            .map(name -> "muster info " + name)
            .orElse("muster info lists them all"));
  }

  private static String entry(Parameter parameter, Target target) {
    List<String> facts = new ArrayList<>();
    facts.add(
        Words.of(parameter.type())
            + (parameter.type() == Parameter.Type.NUMBER ? parameter.range() : ""));
    if (!parameter.defaultValue().isEmpty()) facts.add("default " + parameter.defaultValue());
    facts.add("level " + parameter.level());
    if (!parameter.embedded() && !target.isOpenMpi()) facts.add("Open MPI only");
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
