package muster.engine.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.job.Binding;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.program.ClassFolder;
import muster.engine.program.Program;
import muster.engine.program.ProgramResolver;
import muster.engine.run.RunRecord;
import muster.runtime.agent.HostJob;
import muster.runtime.control.Frame;
import muster.runtime.control.RankMain;
import muster.runtime.control.RankSetup;

/** What the hosts of one launch are sent. It is worked out once, for all of them. */
final class Payload {
  private final Plan plan;
  private final Program program;
  private final List<Path> classPath;
  private final List<Path> classPathToSend = new ArrayList<>();
  private final String jobId;
  private final String secret;
  private final Frame setup;

  /** May compile the program. Throws a {@link FindingException} if it cannot be run. */
  Payload(Installation installation, RunRecord record) {
    plan = record.plan();
    List<Path> runtimeJars = installation.runtimeJars();
    String variable = plan.environment().getOrDefault("CLASSPATH", System.getenv("CLASSPATH"));
    program =
        new ProgramResolver(runtimeJars, plan.baseFolder(), variable, record::newScratchFolder)
            .resolve(plan.job().command());
    classPath = program instanceof Program.Java java ? java.classPath() : runtimeJars;
    if (!plan.hosts().stream().allMatch(PlacedHost::local)) {
      for (Path entry : classPath) {
        classPathToSend.add(
            Files.isDirectory(entry)
                ? ClassFolder.forSending(entry, home(), record::newScratchFolder, record::add)
                : entry);
      }
    }
    SecureRandom random = new SecureRandom();
    jobId = randomText(random, 8);
    List<String> hostOfRank = plan.hostOfEachRank().stream().map(PlacedHost::name).toList();
    secret = randomText(random, 32);
    byte[] common = RankSetup.encode(hostOfRank, secret, plan.job().parameters());
    setup = new Frame(Frame.Kind.SETUP, Frame.HOST, common);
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
    return host.local() ? classPath : classPathToSend;
  }

  HostJob jobFor(PlacedHost host, List<String> classPathThere) {
    String name = "";
    List<String> arguments = new ArrayList<>();
    if (program instanceof Program.Java java) {
      name = java.java();
      arguments.addAll(java.options());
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
        Objects.requireNonNullElse(plan.job().workingFolder(), ""),
        plan.job().binding() == Binding.CORE);
  }
}
