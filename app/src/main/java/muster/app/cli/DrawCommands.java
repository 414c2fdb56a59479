package muster.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.discover.Discovery;
import muster.engine.importing.HostfileExport;
import muster.engine.importing.Importer;
import muster.engine.merge.Differences;
import muster.engine.merge.Found;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import muster.engine.project.Relocation;
import muster.engine.ssh.TerminalPrompter;

/** {@code muster import}, {@code muster discover} and {@code muster hostfile}. */
final class DrawCommands {
  private static final long PROGRESS_NANOS = Duration.ofSeconds(2).toNanos();

  private final DrawArguments arguments;
  private final Project project;

  private DrawCommands(DrawArguments arguments) {
    this.arguments = arguments;
    project =
        arguments
            .cluster()
            .map(ProjectFile::read)
            .orElseGet(() -> new Project(Cluster.EMPTY, List.of(), Terminal.currentFolder()));
  }

  static int run(String command, List<String> words) throws InterruptedException {
    if (DrawArguments.asksForHelp(words)) return Terminal.answer(Help.text());
    DrawArguments arguments = DrawArguments.parse(command, words);
    return switch (command) {
      case "import" -> new DrawCommands(arguments).importFiles();
      case "discover" -> new DrawCommands(arguments).discover();
      default -> hostfile(arguments);
    };
  }

  private int importFiles() {
    if (arguments.operands().isEmpty()) {
      throw FindingException.error(
          "bad-argument",
          "import needs a file",
          "write muster import FILE..., or - for standard input");
    }
    return finish(
        Importer.read(
            arguments.operands().stream()
                .map(word -> DrawArguments.path(word.equals("-") ? "/dev/stdin" : word))
                .toList()));
  }

  private int discover() throws InterruptedException {
    List<Host> targets =
        arguments.operands().isEmpty() && !project.cluster().hosts().isEmpty()
            ? project.cluster().hosts()
            : Discovery.targets(String.join(",", arguments.operands()), project.cluster());
    AtomicLong lastSaid = new AtomicLong(System.nanoTime());
    return finish(
        Discovery.discover(
            targets,
            new TerminalPrompter(),
            (done, total) -> {
              long before = lastSaid.get();
              long now = System.nanoTime();
              if (done < total
                  && now - before > PROGRESS_NANOS
                  && lastSaid.compareAndSet(before, now)) {
                Terminal.say("tried " + done + " of " + total + " hosts");
              }
            }));
  }

  private int finish(Found found) {
    Terminal.report(found.findings());
    if (found.sources().isEmpty()) return Terminal.COULD_NOT_TRY;
    Project merged = project.withCluster(found.over(project.cluster()));
    if (arguments.cluster().isPresent()) {
      List<String> changes = Differences.between(project.cluster(), found).folded();
      Terminal.say(
          changes.isEmpty()
              ? "the drawing agrees with what was found"
              : String.join("\n", changes));
    }
    arguments
        .output()
        .ifPresentOrElse(
            file -> save(merged, file), () -> Terminal.answer(ProjectFile.print(merged)));
    return found.findings().stream().anyMatch(Finding::isError) ? Terminal.HAS_ERRORS : Terminal.OK;
  }

  private static void save(Project merged, Path file) {
    ProjectFile.write(
        Relocation.move(merged, Objects.requireNonNullElse(file.getParent(), file)), file);
  }

  private static int hostfile(DrawArguments arguments) {
    List<Path> files =
        Stream.concat(
                arguments.cluster().stream(),
                arguments.operands().stream().map(DrawArguments::path))
            .toList();
    if (files.size() != 1 || arguments.output().isPresent()) {
      throw FindingException.error(
          "bad-argument", "hostfile takes one project file", "write muster hostfile FILE > hosts");
    }
    return Terminal.answer(HostfileExport.print(ProjectFile.read(files.getFirst()).cluster()));
  }
}
