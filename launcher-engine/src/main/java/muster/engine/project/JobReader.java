package muster.engine.project;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import muster.engine.job.Api;
import muster.engine.job.Binding;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.text.Words;

/**
 * Reads a saved job's form. Its hosts and parameters are judged when it is checked, so a project
 * whose job is half written still opens.
 */
final class JobReader {
  private static final String VARIABLE_ADVICE = "use letters, digits and _";

  private JobReader() {}

  static Job read(Node node, Names names) {
    node.object(
        "a job",
        "name",
        "command",
        "ranks",
        "ranksPerHost",
        "hosts",
        "hostfile",
        "mapBy",
        "bindTo",
        "oversubscribe",
        "parameters",
        "environment",
        "forwardVariables",
        "workingFolder",
        "tagOutput",
        "timeoutSeconds",
        "api",
        "mpjArguments",
        "target");
    return Job.builder()
        .name(names.claim(node))
        .command(node.list("command", Node::scalar))
        .ranks(node.optional("ranks", ranks -> ranks.number(1, Job.MAX_RANKS)))
        .ranksPerHost(node.optional("ranksPerHost", ranks -> ranks.number(1, Job.MAX_RANKS)))
        .hosts(node.list("hosts", Node::text))
        .hostfile(node.optional("hostfile", Node::text))
        .mapping(node.optional("mapBy", word -> word.choice(Mapping.class), Mapping.SLOT))
        .binding(node.optional("bindTo", word -> word.choice(Binding.class), Binding.NONE))
        .oversubscribe(node.optional("oversubscribe", Node::flag, false))
        .parameters(node.optional("parameters", JobReader::settings, Map.of()))
        .environment(node.optional("environment", JobReader::environment, Map.of()))
        .forwardedVariables(
            node.list(
                "forwardVariables",
                name -> name.text(Job::isVariableName, "the name of a variable", VARIABLE_ADVICE)))
        .workingFolder(node.optional("workingFolder", Node::text))
        .tagOutput(node.optional("tagOutput", Node::flag, false))
        .timeout(
            node.optional(
                "timeoutSeconds",
                seconds -> Duration.ofSeconds(seconds.number(1, Integer.MAX_VALUE))))
        .api(node.optional("api", word -> word.choice(Api.class), Api.AUTO))
        .mpjArguments(node.optional("mpjArguments", Node::flag, false))
        .target(
            node.optional(
                "target",
                word -> word.text(Job::isTarget, "a target", Job.TARGET_ADVICE),
                Job.EMBEDDED))
        .build();
  }

  private static Map<String, String> environment(Node node) {
    node.fields()
        .forEach((name, value) -> {
          if (!Job.isVariableName(name)) {
            throw value.fault(
                Words.shown(name) + " is not the name of a variable", VARIABLE_ADVICE);
          }
        });
    return settings(node);
  }

  private static Map<String, String> settings(Node node) {
    Map<String, String> settings = new LinkedHashMap<>();
    node.fields().forEach((name, value) -> settings.put(name, value.scalar()));
    return settings;
  }
}
