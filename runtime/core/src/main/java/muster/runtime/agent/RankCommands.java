package muster.runtime.agent;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;
import muster.runtime.control.JobControls;
import muster.runtime.control.RankMain;
import muster.runtime.control.RawText;

/** Works out each rank's process from the job and from what this host has. */
final class RankCommands {
  private final HostJob job;
  private final JobFolder jobFolder;
  private final String workingFolder;
  private final List<String> cores;
  private final String taskset;
  private final List<String> command = new ArrayList<>();

  /** Checks all that can be checked before a rank starts. */
  RankCommands(HostJob job, JobFolder jobFolder, Uplink uplink) throws Refusal {
    this.job = job;
    this.jobFolder = jobFolder;
    workingFolder = workingFolder(job);
    try {
      cores = job.bindToCore() ? Cores.allowed() : List.of();
      taskset = job.bindToCore() ? find("taskset", "/usr/bin:/bin:" + variable("PATH")) : "";
    } catch (IOException | Refusal e) {
      String fix = "install taskset (util-linux) there, or leave out --bind-to core";
      throw new Refusal("cannot-bind", 1, "cannot bind ranks to cores: " + e.getMessage(), fix);
    }
    if (job.isJava()) {
      command.add(java(uplink));
      int ranks = job.ranks().size();
      int coresEach = job.bindToCore() ? 1 : Runtime.getRuntime().availableProcessors() / ranks;
      String userOptions = userJvmOptions();
      if (job.program().isEmpty() && job.debugged().isEmpty()) {
        command.addAll(
            RuntimeCache.options(RuntimeCache.ownJar(), userOptions, JvmShare.heapBytes(ranks)));
      }
      command.addAll(JitHints.options());
      command.addAll(JvmShare.options(ranks, Math.max(1, coresEach), userOptions));
    } else {
      command.add(find(job.program(), variable("PATH")));
    }
    command.addAll(job.arguments());
  }

  /**
   * The process of this host's {@code localRank}th rank. With a port, it calls a debugger there.
   */
  ProcessBuilder of(int localRank, int debugPort) throws IOException {
    List<String> words = new ArrayList<>();
    if (job.bindToCore()) words.addAll(List.of(taskset, "-c", cores.get(localRank % cores.size())));
    words.add(command.getFirst());
    if (debugPort > 0) {
      words.add("-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + debugPort);
    }
    words.addAll(command.subList(1, command.size()));
    return ExactCommand.of(
        words, variables(localRank), workingFolder, jobFolder.file("start-" + localRank));
  }

  private Map<String, String> variables(int localRank) {
    Map<String, String> variables = new HashMap<>(job.environment());
    if (job.isJava() && localeIsAscii()) variables.putIfAbsent("LC_ALL", "C.UTF-8");
    variables.put("PWD", workingFolder);
    variables.put(JobProcesses.MARK_VARIABLE, job.id());
    variables.put(JobControls.SOCKET_VARIABLE, Switchboard.socketIn(jobFolder).toString());
    variables.put(JobControls.RANK_VARIABLE, job.ranks().get(localRank).toString());
    variables.put("OMPI_COMM_WORLD_SIZE", Integer.toString(job.size()));
    variables.put("OMPI_COMM_WORLD_LOCAL_RANK", Integer.toString(localRank));
    variables.put("OMPI_COMM_WORLD_NODE_RANK", Integer.toString(localRank));
    variables.put("OMPI_COMM_WORLD_LOCAL_SIZE", Integer.toString(job.ranks().size()));
    return variables;
  }

  /** A JVM in such a locale garbles variables and cannot open files whose names are not ASCII. */
  private boolean localeIsAscii() {
    Map<String, String> given = job.environment();
    for (String name : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
      String value = given.get(name);
      if (value != null) return List.of("", "C", "POSIX").contains(value);
    }
    return ExactCommand.NATIVE.equals(US_ASCII);
  }

  private static String workingFolder(HostJob job) throws Refusal {
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    String asked = job.workingFolder();
    if (asked.isEmpty()) {
      return canEnter(job.baseFolder()) ? job.baseFolder() : canEnter(home) ? home : "/";
    }
    String folder =
        (asked + "/").startsWith("~/")
            ? home + asked.substring(1)
            : Programs.resolve(job.baseFolder(), asked);
    if (canEnter(folder)) return folder;
    String fix = "make it there, or leave out --wdir";
    throw new Refusal("missing-folder", 1, "cannot enter the working folder " + folder, fix);
  }

  private static boolean canEnter(String folder) {
    return folder.startsWith("/")
        && Files.isDirectory(RawText.path(folder))
        && Files.isExecutable(RawText.path(folder));
  }

  private String java(Uplink uplink) throws Refusal {
    if (job.program().isEmpty()) return Programs.ownJava();
    String named;
    try {
      named = find(job.program(), "");
    } catch (Refusal absent) {
      String message = "cannot run " + job.program() + ", so Muster's own Java is used";
      byte[] body = new FieldWriter().text("missing-java").text(message).toBytes();
      uplink.send(new Frame(Frame.Kind.WARNING, Frame.HOST, body));
      return Programs.ownJava();
    }
    Programs.requireCurrent(named);
    return named;
  }

  String workingFolder() {
    return workingFolder;
  }

  String userJvmOptions() {
    // The class path comes last of them.
    int end = job.arguments().indexOf(RankMain.class.getName()) - 2;
    return String.join(" ", job.arguments().subList(0, Math.max(0, end)))
        + RuntimeCache.variables(this::variable);
  }

  private String find(String program, String path) throws Refusal {
    return Programs.find(program, path, List.of(workingFolder, job.baseFolder()));
  }

  private String variable(String name) {
    return job.environment().getOrDefault(name, System.getenv().getOrDefault(name, ""));
  }
}
