package muster.engine.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.catalog.Target;
import muster.engine.text.Nearest;
import muster.engine.text.Ranges;
import muster.engine.text.ShellWords;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** A job to and from mpirun's arguments. A bad argument is a FindingException. */
public final class MpirunLine {
  /** A variable with this before a parameter's name sets that parameter. */
  public static final String PARAMETER_PREFIX = "OMPI_MCA_";

  /** Open MPI 5 reads the parameters of its launcher from variables with this before them. */
  private static final String LAUNCHER_PREFIX = "PRTE_MCA_";

  private static final int MOST_PARAMETERS = 2000;

  private final JobBuilder job;
  private final Map<String, Origin> origins;
  private final List<String> hosts = new ArrayList<>();
  private final Map<String, String> parameters;
  private final Map<String, String> parametersOnLine = new HashMap<>();
  private final Map<String, String> environment;
  private final Set<String> forwarded;

  private MpirunLine(Job base) {
    job = base.toBuilder();
    origins = new HashMap<>(base.origins());
    parameters = new LinkedHashMap<>(base.parameters());
    environment = new LinkedHashMap<>(base.environment());
    forwarded = new LinkedHashSet<>(base.forwardedVariables());
  }

  /** The base job with what the words say in place of its own. */
  public static Job parse(List<String> words, Job base) {
    return apply(Arguments.split(words), base);
  }

  public static Job apply(Arguments arguments, Job base) {
    MpirunLine line = new MpirunLine(base);
    boolean namesHosts = arguments.has(Option.HOSTS) || arguments.has(Option.HOSTFILE);
    if (namesHosts) line.job.hostfile(null);
    arguments.options().forEach(line::take);
    return line.job
        .command(arguments.command().isEmpty() ? base.command() : arguments.command())
        .hosts(namesHosts ? line.hosts : base.hosts())
        .parameters(line.parameters)
        .origins(line.origins)
        .environment(line.environment)
        .forwardedVariables(List.copyOf(line.forwarded))
        .build();
  }

  /** The job with the parameters that the variables set, over its own. */
  public static Job withVariables(Job job, Map<String, String> variables) {
    boolean readsLauncher = Target.of(job.target()).isSince(5, 0);
    Job result = job;
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      String name = variable.getKey();
      if (!isParameterVariable(name) || (name.startsWith(LAUNCHER_PREFIX) && !readsLauncher)) {
        continue;
      }
      // A prefix in the wrong case stays in the name, for the rules to point out.
      boolean exact = name.startsWith(PARAMETER_PREFIX) || name.startsWith(LAUNCHER_PREFIX);
      result =
          result.withParameter(
              exact ? name.substring(PARAMETER_PREFIX.length()) : name,
              variable.getValue(),
              Origin.of(Origin.Kind.VARIABLE, name));
      requireFew(result.parameters());
    }
    return result;
  }

  static boolean isParameterVariable(String name) {
    return name.regionMatches(true, 0, PARAMETER_PREFIX, 0, PARAMETER_PREFIX.length())
        || name.startsWith(LAUNCHER_PREFIX);
  }

  static void requireFew(Map<String, String> parameters) {
    if (parameters.size() > MOST_PARAMETERS) {
      throw Arguments.bad("more than " + MOST_PARAMETERS + " parameters are set", "set fewer");
    }
  }

  /** The whole line, quoted for a shell. */
  public static String print(Job job) {
    return ("mpirun " + ShellWords.join(words(job))).strip();
  }

  /** The arguments that parse to this job, leaving out the defaults. */
  public static List<String> words(Job job) {
    List<String> words = new ArrayList<>();
    if (!job.target().equals(Job.EMBEDDED)) add(words, Option.TARGET, job.target());
    add(words, Option.RANKS, job.ranks());
    add(words, Option.RANKS_PER_HOST, job.ranksPerHost());
    if (!job.hosts().isEmpty()) add(words, Option.HOSTS, String.join(",", job.hosts()));
    add(words, Option.HOSTFILE, job.hostfile());
    if (job.mapping() != Mapping.SLOT) add(words, Option.MAP_BY, Words.of(job.mapping()));
    if (job.binding() != Binding.NONE) add(words, Option.BIND_TO, Words.of(job.binding()));
    if (job.oversubscribe()) words.add(Option.OVERSUBSCRIBE.toString());
    job.parameters()
        .forEach((name, value) -> words.addAll(List.of(Option.MCA.toString(), name, value)));
    job.environment().forEach((name, value) -> add(words, Option.EXPORT, name + "=" + value));
    job.forwardedVariables().forEach(name -> add(words, Option.EXPORT, name));
    add(words, Option.WORKING_FOLDER, job.workingFolder());
    if (job.tagOutput()) words.add(Option.TAG_OUTPUT.toString());
    Duration timeout = job.timeout();
    if (timeout != null) add(words, Option.TIMEOUT, timeout.toSeconds());
    if (job.api() != Api.AUTO) add(words, Option.API, Words.of(job.api()));
    if (job.mpjArguments()) words.add(Option.MPJ_ARGUMENTS.toString());
    if (!job.command().isEmpty() && job.command().getFirst().startsWith("-")) words.add("--");
    words.addAll(job.command());
    return words;
  }

  private static void add(List<String> words, Option option, @Nullable Object value) {
    if (value != null) words.addAll(List.of(option.toString(), value.toString()));
  }

  private void take(Arguments.Given given) {
    Option option = given.option();
    String value = given.values().isEmpty() ? "" : given.values().getFirst();
    switch (option) {
      case RANKS -> job.ranks(number(option, value, 1, Job.MAX_RANKS));
      case RANKS_PER_HOST -> job.ranksPerHost(number(option, value, 1, Job.MAX_RANKS));
      case HOSTS -> addHosts(value);
      case HOSTFILE -> job.hostfile(value);
      case MAP_BY -> mapBy(MapBy.parse(value));
      case BIND_TO -> job.binding(binding(value));
      case OVERSUBSCRIBE -> job.oversubscribe(true);
      case MCA -> setParameter(value, given.values().getLast());
      case EXPORT -> export(value);
      case WORKING_FOLDER -> job.workingFolder(value);
      case TAG_OUTPUT -> job.tagOutput(true);
      case TIMEOUT -> {
        int seconds = number(option, value, 0, Integer.MAX_VALUE);
        job.timeout(seconds == 0 ? null : Duration.ofSeconds(seconds));
      }
      case API -> job.api(choice(option, Api.class, value));
      case MPJ_ARGUMENTS -> job.mpjArguments(true);
      case TARGET -> job.target(target(value));
      case ALLOW_ROOT, CLUSTER, JOB, JSON, MEASURE, HELP, TUNE, FORCE, FOREIGN -> {}
    }
  }

  private void addHosts(String list) {
    List<String> entries = Ranges.split(list);
    // Most often a shell variable that was never set; running here instead would mislead.
    if (entries.isEmpty()) throw Arguments.bad("-H names no host", "write -H node1,node2");
    hosts.addAll(entries);
  }

  private void mapBy(MapBy policy) {
    job.mapping(policy.mapping());
    if (policy.oversubscribe()) job.oversubscribe(true);
    if (policy.ranksPerHost() != null) job.ranksPerHost(policy.ranksPerHost());
  }

  private static Binding binding(String word) {
    if (MapBy.isPartOfHost(word)) return Binding.NONE;
    return choice(Option.BIND_TO, Binding.class, word.replaceFirst(":.*", ""));
  }

  private void setParameter(String name, String value) {
    if (name.contains("=")) {
      throw Arguments.bad(
          "--mca takes the name and the value as two words",
          "write --mca " + name.replaceFirst("=", " "));
    }
    String earlier = parametersOnLine.put(ParameterNames.all(name).getFirst(), value);
    if (earlier != null && !earlier.equals(value)) throw Arguments.twice(name, earlier, value);
    ParameterNames.set(parameters, name, value);
    origins.remove(name);
    requireFew(parameters);
  }

  private void export(String setting) {
    int sign = setting.indexOf('=');
    String name = sign < 0 ? setting : setting.substring(0, sign);
    if (!Job.isVariableName(name)) {
      throw Arguments.bad(
          Words.shown(name) + " is not the name of a variable", "write -x NAME or -x NAME=VALUE");
    }
    if (sign < 0) {
      environment.remove(name);
      forwarded.add(name);
    } else if (name.startsWith(PARAMETER_PREFIX)) {
      setParameter(name.substring(PARAMETER_PREFIX.length()), setting.substring(sign + 1));
    } else {
      forwarded.remove(name);
      environment.put(name, setting.substring(sign + 1));
    }
  }

  private static String target(String word) {
    if (Job.isTarget(word)) return word;
    throw Arguments.bad(Words.shown(word) + " is not a target", Job.TARGET_ADVICE);
  }

  static int number(Option option, String word, int least, int most) {
    return Words.number(word, least, most)
        .orElseThrow(() ->
            Arguments.bad(
                option + " cannot be " + Words.shown(word),
                "give a whole number from " + least + " to " + most));
  }

  private static <E extends Enum<E>> E choice(Option option, Class<E> type, String word) {
    return Words.constant(type, word)
        .orElseThrow(() ->
            Arguments.bad(
                option + " cannot be " + Words.shown(word),
                Nearest.advice(word, Words.allOf(type))));
  }
}
