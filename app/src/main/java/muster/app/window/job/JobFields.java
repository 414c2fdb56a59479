package muster.app.window.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.job.MpirunLine;
import muster.engine.text.Ranges;
import muster.engine.text.ShellWords;

/** How each field reads and writes its part of a job. Values are read as mpirun's options are. */
final class JobFields {
  private static final String TRANSPORTS = "btl";
  private static final String TCP_NETWORK = "btl_tcp_if_include";
  private static final Map<String, String> OWN_FIELDS =
      Map.of(TRANSPORTS, "Transports", TCP_NETWORK, "TCP network");

  /** Stands for an empty value, since a blank one copies the variable from this computer. */
  private static final String EMPTY_VALUE = "\"\"";

  private JobFields() {}

  static FormField<String> command() {
    return new FormField<>(
        "Program and arguments",
        job -> ShellWords.join(job.command()),
        (job, text) -> job.toBuilder().command(ShellWords.split(text)).build());
  }

  static FormField<String> workingFolder() {
    return new FormField<>(
        "Working folder",
        job -> Objects.toString(job.workingFolder(), ""),
        (job, text) -> job.toBuilder().workingFolder(text.isBlank() ? null : text).build());
  }

  static FormField<String> ranks() {
    return new FormField<>(
        "Ranks",
        job -> Objects.toString(job.ranks(), ""),
        (job, text) -> job.toBuilder().ranks(option("-np", text).ranks()).build());
  }

  static FormField<String> hosts() {
    return new FormField<>(
        "Hosts",
        job -> String.join(",", job.hosts()),
        (job, text) ->
            job.toBuilder().hosts(Ranges.split(text.strip().replaceAll("[\\s,]+", ","))).build());
  }

  static FormField<Mapping> mapping() {
    return new FormField<>(
        "Mapping", Job::mapping, (job, mapping) -> job.toBuilder().mapping(mapping).build());
  }

  static FormField<Boolean> oversubscribe() {
    return new FormField<>(
        "Oversubscribe",
        Job::oversubscribe,
        (job, on) -> job.toBuilder().oversubscribe(on).build());
  }

  static FormField<String> timeout() {
    return new FormField<>(
        "Timeout (seconds)",
        job -> {
          Duration timeout = job.timeout();
          return timeout == null ? "" : Long.toString(timeout.toSeconds());
        },
        (job, text) -> job.toBuilder().timeout(option("--timeout", text).timeout()).build());
  }

  static FormField<String> transports() {
    return parameter(TRANSPORTS);
  }

  static FormField<String> tcpNetwork() {
    return parameter(TCP_NETWORK);
  }

  static FormField<List<Pair>> otherParameters() {
    return new FormField<>(
        "Other parameters",
        job ->
            job.parameters().entrySet().stream()
                .filter(entry -> !OWN_FIELDS.containsKey(entry.getKey()))
                .map(entry -> new Pair(entry.getKey(), entry.getValue()))
                .toList(),
        (job, pairs) -> {
          Map<String, String> others = Pair.toMap(pairs);
          OWN_FIELDS.forEach(
              (name, label) -> {
                if (others.containsKey(name)) {
                  throw new IllegalArgumentException("set " + name + " in the field " + label);
                }
              });
          Map<String, String> all = new LinkedHashMap<>(job.parameters());
          all.keySet().retainAll(OWN_FIELDS.keySet());
          all.putAll(others);
          return job.toBuilder().parameters(all).build();
        });
  }

  static FormField<List<Pair>> environment() {
    return new FormField<>("Environment", JobFields::variablesOf, JobFields::withVariables);
  }

  private static List<Pair> variablesOf(Job job) {
    List<Pair> pairs = new ArrayList<>();
    job.environment()
        .forEach((name, value) -> pairs.add(new Pair(name, value.isEmpty() ? EMPTY_VALUE : value)));
    job.forwardedVariables().forEach(name -> pairs.add(new Pair(name, "")));
    return pairs;
  }

  private static Job withVariables(Job job, List<Pair> pairs) {
    List<String> words = new ArrayList<>();
    Pair.toMap(pairs)
        .forEach(
            (name, value) -> {
              words.add("-x");
              words.add(
                  value.isEmpty() ? name : name + "=" + (value.equals(EMPTY_VALUE) ? "" : value));
            });
    Job parsed = MpirunLine.parse(words, Job.builder().build());
    return job.toBuilder()
        .environment(parsed.environment())
        .forwardedVariables(parsed.forwardedVariables())
        .build();
  }

  private static FormField<String> parameter(String name) {
    return new FormField<>(
        OWN_FIELDS.getOrDefault(name, name),
        job -> job.parameters().getOrDefault(name, ""),
        (job, text) -> {
          Map<String, String> all = new LinkedHashMap<>(job.parameters());
          all.compute(name, (_, _) -> text.isBlank() ? null : text.strip());
          return job.toBuilder().parameters(all).build();
        });
  }

  /** A job with only this option set; blank text leaves it at its default. */
  private static Job option(String name, String text) {
    Job defaults = Job.builder().build();
    return text.isBlank() ? defaults : MpirunLine.parse(List.of(name, text.strip()), defaults);
  }
}
