package muster.app;

import java.util.List;
import muster.app.cli.CommandLine;
import muster.app.window.UnseenWindow;
import muster.engine.Installation;
import muster.engine.project.Examples;

/** Goes through a start with no effect, while the JVM records what to put in its start cache. */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes {@code window} or {@code command}. */
  public static void main(String[] args) throws InterruptedException {
    if (args[0].equals("window")) {
      UnseenWindow.rehearse();
    } else {
      for (Examples.Example example : Examples.all(Installation.current())) {
        CommandLine.run(List.of("check", "--cluster", example.file().toString()));
      }
      CommandLine.run(List.of("check", "-np", "2", "--mca", "btl", "tcp,slef", "true"));
      CommandLine.run(List.of("info"));
    }
    System.exit(0);
  }
}
