package muster.engine.project;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Installation;

/** The projects that come with Muster. */
public final class Examples {
  public record Example(String title, Path file) {}

  private Examples() {}

  public static List<Example> all(Installation installation) {
    return List.of(
        new Example("This computer", thisComputer(installation)),
        new Example("Six hosts", installation.examplesFolder().resolve("six-hosts.muster.json")));
  }

  /** Its first job runs on any computer, with no settings. */
  public static Path thisComputer(Installation installation) {
    return installation.examplesFolder().resolve("this-computer.muster.json");
  }
}
