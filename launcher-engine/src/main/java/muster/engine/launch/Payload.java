package muster.engine.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.job.Binding;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.program.ClassFolder;
import muster.engine.program.Program;
import muster.engine.program.ProgramResolver;
import muster.engine.run.RunRecord;
import muster.runtime.agent.HostJob;
import muster.runtime.control.Frame;
import muster.runtime.control.LeadingArguments;
import muster.runtime.control.RankMain;
import muster.runtime.control.RankSetup;
import muster.transport.param.Catalog;

/** What the hosts of one launch are sent. It is worked out once, for all of them. */
final class Payload {
  private final World world;
  private final Plan plan;
  private final List<Part> parts = new ArrayList<>();
  private final Map<String, String> sources = new ConcurrentHashMap<>();
  private final List<Integer> debugged;
  private final String jobId;
  private final String secret;
  private final Frame setup;

  /** One of the world's programs. */
  private record Part(Job job, Program program, List<Path> classPath, List<Path> classPathToSend) {}

  /** May compile the program. Throws a {@link FindingException} if it cannot be run. */
  Payload(Installation installation, RunRecord record, World world) {
    this.world = world;
    plan = record.plan();
    debugged = Debuggers.ranksOf(plan);
    for (Job job : world.programs()) parts.add(resolve(installation, record, job));
    SecureRandom random = new SecureRandom();
    jobId = randomText(random, 8);
    List<String> hostOfRank = plan.hostOfEachRank().stream().map(PlacedHost::name).toList();
    secret = randomText(random, 32);
    byte[] common = RankSetup.encode(hostOfRank, secret, parameters());
    setup = new Frame(Frame.Kind.SETUP, Frame.HOST, common);
  }

  private static Part resolve(Installation installation, RunRecord record, Job job) {
    Plan plan = record.plan();

    String variable = plan.environment().getOrDefault("CLASSPATH", System.getenv("CLASSPATH"));
    Program program =
        new ProgramResolver(
                installation::programJars, plan.baseFolder(), variable, record::newScratchFolder)
            .resolve(job.command(), job.api());
    List<Path> classPath =
        program instanceof Program.Java java
            ? java.classPath()
            : installation.programJars(job.api());
    List<Path> toSend = new ArrayList<>();
    if (!plan.hosts().stream().allMatch(PlacedHost::local)) {
      for (Path entry : classPath) {
        toSend.add(
            Files.isDirectory(entry)
                ? ClassFolder.forSending(entry, home(), record::newScratchFolder, record::add)
                : entry);
      }
    }
    return new Part(job, program, classPath, toSend);
  }

  /** A rank that a debugger holds cannot answer a call. */
  private Map<String, String> parameters() {
    Map<String, String> parameters = new HashMap<>(plan.job().parameters());
    if (!debugged.isEmpty()) {
      parameters.putIfAbsent(
          Catalog.TCP_CONNECT_TIMEOUT.name(), Long.toString(Catalog.TCP_CONNECT_TIMEOUT.max()));
    }
    return parameters;
  }

  private static Path home() {
    File home = new File(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    try {
      return home.getCanonicalFile().toPath();
    } catch (IOException e) {
      return home.toPath();
    }
  }

  private static String randomText(SecureRandom random, int bytes) {
    byte[] value = new byte[bytes];
    random.nextBytes(value);
    return HexFormat.of().formatHex(value);
  }

  /** Differs from host to host, since hosts may share their temporary folder. */
  String jobIdOn(PlacedHost host) {
    return jobId + "-" + host.ranks().getFirst();
  }

  String secret() {
    return secret;
  }

  /** Holds the job's secret. */
  Frame setup() {
    return setup;
  }

  /** The files and folders of this computer that the host's class path is made of. */
  List<Path> classPathFor(PlacedHost host) {
    Part part = parts.get(world.programOn(host));
    return host.local() ? part.classPath() : part.classPathToSend();
  }

  /** What an entry of some rank's class path was staged from. */
  String sourceOf(String entry) {
    return sources.getOrDefault(entry, entry);
  }

  HostJob jobFor(PlacedHost host, List<String> classPathThere) {
    Part part = parts.get(world.programOn(host));
    Program program = part.program();
    for (int i = 0; i < classPathThere.size(); i++) {
      sources.put(classPathThere.get(i), part.classPath().get(i).toString());
    }
    String name = "";
    List<String> arguments = new ArrayList<>();
    if (program instanceof Program.Java java) {
      name = java.java();
      arguments.addAll(java.options());
      if (part.job().mpjArguments()) arguments.add("-D" + LeadingArguments.PROPERTY + "=true");
      arguments.addAll(List.of("-cp", String.join(":", classPathThere)));
      arguments.addAll(List.of(RankMain.class.getName(), java.mainClass()));
      arguments.addAll(java.arguments());
    } else if (program instanceof Program.Native command) {
      name = command.name();
      arguments.addAll(command.arguments());
    }
    return new HostJob(
        jobIdOn(host),
        plan.size(),
        host.ranks(),
        program instanceof Program.Java,
        name,
        arguments,
        plan.environment(),
        plan.baseFolder().toString(),
        Objects.requireNonNullElse(part.job().workingFolder(), ""),
        plan.job().binding() == Binding.CORE,
        program instanceof Program.Java
            ? host.ranks().stream().filter(debugged::contains).toList()
            : List.of());
  }
}
