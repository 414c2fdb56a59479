package muster.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Switch;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;

/** The files among the test resources, and short ways to look at a drawing. */
public final class Samples {
  private Samples() {}

  public static Path path(String name) {
    return Path.of("src/test/resources/muster/engine", name);
  }

  public static String text(String name) {
    try {
      return Files.readString(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each as {@code node1/eth0 lan}. */
  public static List<String> cables(Cluster cluster) {
    return cluster.cables().stream().map(cable -> cable.from() + " " + cable.to()).toList();
  }

  public static List<String> switches(Cluster cluster) {
    return cluster.switches().stream().map(Switch::name).toList();
  }

  /** Fails unless the drawing can be saved and opens as it was. */
  public static Cluster sound(Cluster cluster, Path folder) {
    Path file = folder.resolve("sound.muster.json");
    ProjectFile.write(new Project(cluster, List.of(), folder), file);
    assertThat(ProjectFile.read(file).cluster()).isEqualTo(cluster);
    return cluster;
  }
}
