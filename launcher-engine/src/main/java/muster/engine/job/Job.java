package muster.engine.job;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to run and how, as the user said it. Relative paths start from a base folder that is given
 * when it is planned.
 *
 * @param name empty unless the job is saved in a project
 * @param command the program and its arguments
 * @param ranks null for one rank on every slot
 * @param ranksPerHost if set, each host takes this many and no more
 * @param hosts entries as {@code -H} takes them: {@code node1}, {@code node[1-4]:2}
 * @param parameters MCA parameters, in the user's order
 * @param origins of the parameters that were not typed for this job; never stored
 * @param environment variables set for the ranks: {@code -x NAME=VALUE}
 * @param forwardedVariables those copied from the launcher's environment: {@code -x NAME}
 * @param mpjArguments whether main is given the three leading arguments of MPJ Express
 * @param target {@link #EMBEDDED} or {@code openmpi-X.Y}
 */
public record Job(
    String name,
    List<String> command,
    @Nullable Integer ranks,
    @Nullable Integer ranksPerHost,
    List<String> hosts,
    @Nullable String hostfile,
    Mapping mapping,
    Binding binding,
    boolean oversubscribe,
    Map<String, String> parameters,
    Map<String, Origin> origins,
    Map<String, String> environment,
    List<String> forwardedVariables,
    @Nullable String workingFolder,
    boolean tagOutput,
    @Nullable Duration timeout,
    Api api,
    boolean mpjArguments,
    String target) {
  public static final String EMBEDDED = "embedded";
  public static final String TARGET_ADVICE = "use embedded, or a version such as openmpi-4.1";
  public static final int MAX_RANKS = 1_000_000;
  public static final int MAX_HOSTS = 100_000;

  public Job {
    command = List.copyOf(command);
    hosts = List.copyOf(hosts);
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
    origins = current(origins, parameters);
    environment = Collections.unmodifiableMap(new LinkedHashMap<>(environment));
    forwardedVariables = List.copyOf(forwardedVariables);
  }

  public static boolean isTarget(String word) {
    return word.equals(EMBEDDED) || word.matches("openmpi-\\d{1,2}\\.\\d{1,2}");
  }

  public static boolean isVariableName(String word) {
    return word.matches("[A-Za-z_]\\w*");
  }

  public Origin origin(String parameter) {
    return origins.getOrDefault(
        parameter, parameters.containsKey(parameter) ? Origin.JOB : Origin.DEFAULT);
  }

  /** Overrides an earlier value, also one that was set under a synonym. */
  public Job withParameter(String parameter, String value) {
    return withParameter(parameter, value, Origin.JOB);
  }

  public Job withParameter(String parameter, String value, Origin origin) {
    Map<String, String> values = new LinkedHashMap<>(parameters);
    ParameterNames.set(values, parameter, value);
    Map<String, Origin> sources = new HashMap<>(origins);
    sources.put(parameter, new Origin(origin.kind(), origin.place(), value));
    return toBuilder().parameters(values).origins(sources).build();
  }

  /** Removes it under all of its names. */
  public Job withoutParameter(String parameter) {
    Map<String, String> values = new LinkedHashMap<>(parameters);
    values.keySet().removeAll(ParameterNames.all(parameter));
    return toBuilder().parameters(values).build();
  }

  /** A value that has been edited is the job's own. */
  private static Map<String, Origin> current(
      Map<String, Origin> origins, Map<String, String> parameters) {
    Map<String, Origin> current = new HashMap<>(origins);
    current
        .entrySet()
        .removeIf(entry ->
            entry.getValue().kind() == Origin.Kind.JOB
                || !entry.getValue().value().equals(parameters.get(entry.getKey())));
    return Map.copyOf(current);
  }

  public static JobBuilder builder() {
    return new JobBuilder();
  }

  public JobBuilder toBuilder() {
    return builder()
        .name(name)
        .command(command)
        .ranks(ranks)
        .ranksPerHost(ranksPerHost)
        .hosts(hosts)
        .hostfile(hostfile)
        .mapping(mapping)
        .binding(binding)
        .oversubscribe(oversubscribe)
        .parameters(parameters)
        .origins(origins)
        .environment(environment)
        .forwardedVariables(forwardedVariables)
        .workingFolder(workingFolder)
        .tagOutput(tagOutput)
        .timeout(timeout)
        .api(api)
        .mpjArguments(mpjArguments)
        .target(target);
  }
}
