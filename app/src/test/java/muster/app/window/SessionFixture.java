package muster.app.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.app.window.frame.Session;
import muster.engine.Installation;
import muster.engine.probe.ProbeReport;
import muster.engine.project.Examples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The window's view models with no window, opened on an example of two hosts. Nothing launches. */
abstract class SessionFixture {
  private static final String EXAMPLE =
      """
      {
        "version": 1,
        "switches": [{"name": "lan", "kind": "ethernet"}],
        "hosts": [
          {"name": "node1", "slots": 2, "interfaces": [{"name": "eth0", "addresses": ["192.0.2.1/24"]}]},
          {"name": "node2", "slots": 2, "interfaces": [{"name": "eth0", "addresses": ["192.0.2.2/24"]}]}
        ],
        "cables": [["node1/eth0", "lan"], ["node2/eth0", "lan"]],
        "jobs": [{"name": "solve", "command": ["app.jar", "100"], "ranks": 4, "tagOutput": true}]
      }
      """;

  @TempDir Path folder;
  final ManualTasks tasks = new ManualTasks();
  final ScriptedDialogs dialogs = new ScriptedDialogs();
  final List<StagedRun> launched = new ArrayList<>();
  ProbeReport probed = new ProbeReport(List.of(), List.of(), List.of());
  Path example;
  Session session;

  @BeforeEach
  void openTheExample() throws IOException {
    example = Examples.thisComputer(installation());
    Files.createDirectories(example.getParent());
    Files.writeString(example, EXAMPLE);
    session = newSession();
    session.start(null);
    tasks.settle();
  }

  Session newSession() {
    return new Session(
        installation(),
        (plan, stdin, listener) -> {
          launched.add(new StagedRun(plan, stdin, listener));
          return launched.getLast();
        },
        (drawn, job, base, measure, progress) -> probed,
        dialogs,
        tasks);
  }

  StagedRun launch() {
    session.launch();
    tasks.settle();
    return launched.getLast();
  }

  Installation installation() {
    return new Installation(
        folder.resolve("home"), folder.resolve("cache"), folder.resolve("state"));
  }
}
