package muster.engine.job;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The options of {@code run} and {@code check}. Each takes one dash or two. */
public enum Option {
  RANKS("-np -n -c", "N", "Start N ranks (default: one on every slot)"),
  RANKS_PER_HOST("-N --npernode --ppn", "N", "Start N ranks on each host"),
  HOSTS("-H --host --hosts", "LIST", "Use these hosts: a,b:4,user@node[1-8]:2"),
  HOSTFILE("--hostfile --machinefile -f", "FILE", "Use the hosts in FILE"),
  MAP_BY("--map-by", "slot|node", "Fill each host in turn (default), or deal ranks round"),
  BIND_TO("--bind-to", "none|core", "Pin each rank to a core, or not (default)"),
  OVERSUBSCRIBE("--oversubscribe", "", "Allow more ranks than slots"),
  MCA("--mca --gmca --prtemca --pmixmca", "NAME VALUE", "Set a parameter; muster info lists them"),
  TUNE("--tune --am", "FILE", "Take parameters from a file like mca-params.conf"),
  EXPORT("-x", "NAME[=VALUE]", "Pass a variable to the ranks"),
  WORKING_FOLDER("--wdir --wd", "FOLDER", "Start the ranks in FOLDER"),
  TAG_OUTPUT("--tag-output", "", "Begin each line with its rank"),
  TIMEOUT("--timeout", "SECONDS", "Stop the job after this long"),
  API("--api", "auto|openmpi|mpj", "The Java API (default: the one that the program uses)"),
  MPJ_ARGUMENTS("--mpj-args", "", "Give main the three leading arguments of MPJ Express"),
  ALLOW_ROOT("--allow-run-as-root", "", "Accepted for mpirun's sake; changes nothing"),
  CLUSTER("--cluster", "FILE", "Take the drawing and the saved jobs from a project file"),
  JOB("--job", "NAME", "Start from a saved job; other options override it"),
  TARGET("--target", "TARGET", "embedded (default), or for check, openmpi-X.Y"),
  JSON("--json", "", "For check and probe: print the findings as JSON"),
  MEASURE("--measure", "", "For probe: measure latency and bandwidth on each network"),
  FORCE("--force", "", "For run: launch even if the check finds errors"),
  HELP("--help -h", "", "Show this help"),
  /** Any of those that {@link ForeignOption} lists. */
  FOREIGN("", "", "");

  private final String spellings;
  private final String operands;
  private final String help;

  Option(String spellings, String operands, String help) {
    this.spellings = spellings;
    this.operands = operands;
    this.help = help;
  }

  /** Those that the help shows. */
  public static List<Option> documented() {
    return Arrays.stream(values()).filter(option -> option != FOREIGN).toList();
  }

  /** The first is the one that Muster prints. */
  public List<String> spellings() {
    return List.of(spellings.split(" "));
  }

  /** What follows it, as in {@code NAME VALUE}. */
  public String operands() {
    return operands;
  }

  public String help() {
    return help;
  }

  @Override
  public String toString() {
    return spellings().getFirst();
  }

  int valueCount() {
    return operands.isEmpty() ? 0 : operands.split(" ").length;
  }

  boolean isRepeatable() {
    return this == HOSTS || this == MCA || this == EXPORT || this == FOREIGN;
  }

  boolean takesNumber() {
    return this == RANKS || this == RANKS_PER_HOST || this == TIMEOUT;
  }

  static String bare(String word) {
    return word.substring(word.startsWith("--") ? 2 : 1);
  }

  static Optional<Option> spelt(String word) {
    String name = bare(word);
    for (Option option : documented()) {
      List<String> known = option.spellings();
      if (known.contains("-" + name) || known.contains("--" + name)) return Optional.of(option);
    }
    return ForeignOption.named(name).map(_ -> FOREIGN);
  }

  static List<String> allSpellings() {
    return documented().stream().flatMap(option -> option.spellings().stream()).toList();
  }
}
