package muster.engine.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;

/** Holds an edit to the rules of the project file, so that whatever is drawn can be saved. */
public final class Soundness {
  private Soundness() {}

  /**
   * Reads back the part that differs, and throws an IllegalArgumentException at its first fault.
   */
  public static void require(Cluster before, Project after) {
    Project part = new Project(changedPart(before, after.cluster()), List.of(), after.folder());
    try {
      ClusterReader.read(ProjectFile.tree(ProjectFile.print(part).getBytes(UTF_8)), part.folder());
    } catch (Fault fault) {
      throw new IllegalArgumentException(fault.withFix(), fault);
    } catch (IOException notFromMemory) {
      throw new UncheckedIOException(notFromMemory);
    }
  }

  private static Cluster changedPart(Cluster before, Cluster after) {
    var oldHosts = before.hostsByName();
    Set<Cable> oldCables = new HashSet<>(before.cables());
    Set<String> changed = new HashSet<>();
    after.hosts().stream()
        .filter(host -> !host.equals(oldHosts.get(host.name())))
        .forEach(host -> changed.add(host.name()));
    after.switches().stream()
        .filter(each -> !before.switches().contains(each))
        .forEach(each -> changed.add(each.name()));
    after.cables().stream()
        .filter(cable -> !oldCables.contains(cable))
        .flatMap(cable -> cable.ends().stream())
        .filter(end -> !end.isSwitch())
        .forEach(end -> changed.add(end.device()));

    List<Cable> cables =
        after.cables().stream()
            .filter(cable ->
                cable.joinsSwitches()
                    || cable.ends().stream().anyMatch(end -> changed.contains(end.device())))
            .toList();
    cables.forEach(cable -> cable.ends().forEach(end -> changed.add(end.device())));
    return new Cluster(
        after.switches(),
        after.hosts().stream().filter(host -> changed.contains(host.name())).toList(),
        cables);
  }
}
