package muster.app.window.job;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.job.Job;
import muster.engine.text.Words;
import muster.transport.param.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A line of the table of parameters.
 *
 * @param value null unless the job sets it
 * @param declared null for a name that the target does not have
 */
public record ParameterRow(
    String name, @Nullable String value, String origin, @Nullable Parameter declared) {
  /** The job's own parameters in its order, then the rest of the catalogue. */
  static List<ParameterRow> allOf(Job job) {
    Catalogue catalogue = Catalogue.of(Target.of(job.target()));
    List<ParameterRow> rows = new ArrayList<>();
    Set<Parameter> given = new HashSet<>();
    job.parameters()
        .forEach((name, value) -> {
          Optional<Parameter> declared = catalogue.find(name);
          declared.ifPresent(given::add);
          rows.add(new ParameterRow(name, value, job.origin(name).text(), declared.orElse(null)));
        });
    catalogue.all().stream()
        .filter(each -> !given.contains(each))
        .forEach(each ->
            rows.add(new ParameterRow(each.name(), null, job.origin(each.name()).text(), each)));
    return rows;
  }

  public boolean isSet() {
    return value != null;
  }

  /** The job's value, or else the default. */
  public String effectiveValue() {
    return value == null ? defaultValue() : value;
  }

  String defaultValue() {
    return declared == null ? "" : declared.defaultValue();
  }

  String type() {
    return declared == null ? "unknown" : Words.of(declared.type());
  }

  String level() {
    return declared == null ? "" : Integer.toString(declared.level());
  }

  String help() {
    return declared == null ? "" : declared.help();
  }

  /** Whether every word of the search is in the name, a synonym or the help. */
  boolean matches(String search) {
    String synonyms = declared == null ? "" : String.join(" ", declared.synonyms());
    String text = String.join(" ", name, synonyms, help()).toLowerCase(Locale.ROOT);
    return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
  }
}
