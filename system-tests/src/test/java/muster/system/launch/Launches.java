package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code muster run} from a shell, as users do, and checks that it leaves nothing. */
abstract class Launches {
  private static final Path CLASSES =
      Path.of(Scenarios.class.getProtectionDomain().getCodeSource().getLocation().getPath());

  @RegisterExtension final Lab lab = new Lab();
  @TempDir Path folder;
  @TempDir Path state;
  @TempDir Path temporary;

  @BeforeEach
  void copyScenarios() throws IOException {
    copyClass(Scenarios.class);
    copyClass(Faults.class);
  }

  Path copyClass(Class<?> type) throws IOException {
    Path file = Path.of(type.getName().replace('.', '/') + ".class");
    Files.createDirectories(folder.resolve("classes").resolve(file).getParent());
    return Files.copy(CLASSES.resolve(file), folder.resolve("classes").resolve(file));
  }

  @AfterEach
  void nothingIsLeft() {
    lab.assertNothingLeft();
    assertThat(temporary).isEmptyDirectory();
  }

  /**
   * In the script, {@code $RUN} is {@code muster run} and {@code $S} and {@code $F} run Scenarios
   * and Faults.
   */
  Command start(String script) {
    ProcessBuilder builder = Command.musterWith("run").directory(folder.toFile());
    builder.environment().put("MUSTER", builder.command().getFirst());
    builder.environment().put("S", "java -cp classes " + Scenarios.class.getName());
    builder.environment().put("F", "java -cp classes " + Faults.class.getName());
    builder.environment().put("XDG_STATE_HOME", state.toString());
    builder.environment().put("TMPDIR", temporary.toString());
    try {
      // From a file, since this JVM's locale may be unable to pass the script's text.
      String text = script.replace("$RUN", "\"$MUSTER\" run --oversubscribe");
      Path file = Files.writeString(Files.createTempFile(state, "script", ""), text);
      return new Command(builder.command("bash", "-o", "pipefail", file.toString()));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  Result run(String script) {
    return start(script).finish();
  }

  /** The lines of standard output of a script that must succeed. */
  List<String> lines(String script) {
    return run(script).succeeded().out().lines().toList();
  }

  /** The folder of the only run so far. */
  Path record() {
    var records = state.resolve("muster/runs").toFile().listFiles();
    assertThat(records).hasSize(1);
    return records[0].toPath();
  }

  static void signal(String name, long pid) {
    Command.run("kill", "-" + name, "--", Long.toString(pid)).succeeded();
  }
}
