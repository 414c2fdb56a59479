package muster.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import muster.app.cli.CommandLine;
import muster.app.window.UnseenWindow;
import muster.engine.Installation;
import muster.engine.project.Examples;
import muster.runtime.agent.JarClasses;

/** Goes through a start with no effect, while the JVM records what to put in its start cache. */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes {@code window} or {@code command}. */
  public static void main(String[] args) throws InterruptedException, IOException {
    if (args[0].equals("window")) {
      UnseenWindow.rehearse();
    } else {
      for (Examples.Example example : Examples.all(Installation.current())) {
        CommandLine.run(List.of("check", "--cluster", example.file().toString()));
      }
      CommandLine.run(List.of("check", "-np", "2", "--mca", "btl", "tcp,slef", "true"));
      CommandLine.run(List.of("info"));
      Path examples = Installation.current().examplesFolder().resolve("muster-examples.jar");
      CommandLine.run(
          List.of("run", "-np", "1", "java", "-cp", examples.toString(), "muster.examples.Hello"));
      // No host can be logged in to here, so what SSH needs is only loaded.
      JarClasses.load(System.getProperty("java.class.path"), "muster/engine/", "com/jcraft/jsch/");
    }
    System.exit(0);
  }
}
