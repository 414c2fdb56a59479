package muster.app.window.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muster.engine.job.Api;
import muster.engine.job.Binding;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.job.MpirunLine;
import muster.engine.text.Ranges;
import muster.engine.text.ShellWords;

/** How each field reads and writes its part of a job. Values are read as mpirun's options are. */
final class JobFields {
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

  static FormField<String> hostfile() {
    return new FormField<>(
        "Hostfile",
        job -> Objects.toString(job.hostfile(), ""),
        (job, text) -> job.toBuilder().hostfile(text.isBlank() ? null : text).build());
  }

  static FormField<String> ranksPerHost() {
    return new FormField<>(
        "Ranks per host",
        job -> Objects.toString(job.ranksPerHost(), ""),
        (job, text) -> job.toBuilder().ranksPerHost(option("-N", text).ranksPerHost()).build());
  }

  static FormField<Binding> binding() {
    return new FormField<>(
        "Bind to", Job::binding, (job, binding) -> job.toBuilder().binding(binding).build());
  }

  static FormField<Api> api() {
    return new FormField<>("Java API", Job::api, (job, api) -> job.toBuilder().api(api).build());
  }

  static FormField<Boolean> mpjArguments() {
    return new FormField<>(
        "MPJ arguments", Job::mpjArguments, (job, on) -> job.toBuilder().mpjArguments(on).build());
  }

  static FormField<String> target() {
    return new FormField<>(
        "Target", Job::target, (job, target) -> job.toBuilder().target(target).build());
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
        .forEach((name, value) -> {
          words.add("-x");
          words.add(value.isEmpty() ? name : name + "=" + (value.equals(EMPTY_VALUE) ? "" : value));
        });
    Job parsed = MpirunLine.parse(words, Job.builder().build());
    return job.toBuilder()
        .environment(parsed.environment())
        .forwardedVariables(parsed.forwardedVariables())
        .build();
  }

  /** A job with only this option set; blank text leaves it at its default. */
  private static Job option(String name, String text) {
    Job defaults = Job.builder().build();
    return text.isBlank() ? defaults : MpirunLine.parse(List.of(name, text.strip()), defaults);
  }
}
