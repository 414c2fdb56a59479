package muster.app.window.inspector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.app.window.inspector.Sheet.Field;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.project.Project;

/** Fields that say where sockets are cabled to: a switch, or another host's port. */
final class CableFields {
  private static final String UNCABLED = "Uncabled";

  private final Cluster cluster;
  private final Map<End, End> farEnds = new HashMap<>();

  CableFields(Cluster cluster) {
    this.cluster = cluster;
    for (Cable cable : cluster.cables()) {
      farEnds.put(cable.from(), cable.to());
      farEnds.put(cable.to(), cable.from());
    }
  }

  boolean isCabled(End socket) {
    return farEnds.containsKey(socket);
  }

  Field at(String id, String label, List<End> sockets, LinkKind kind) {
    List<String> choices = new ArrayList<>(List.of(UNCABLED));
    cluster.switches().stream()
        .filter(each -> each.kind() == kind)
        .map(Switch::name)
        .forEach(choices::add);
    String value = Sheet.shared(sockets, socket -> Objects.toString(farEnds.get(socket), UNCABLED));
    return Field.of(id, label, value, (project, text) -> recable(project, sockets, text))
        .suggesting(choices);
  }

  private static Project recable(Project project, List<End> sockets, String target) {
    Cluster old = project.cluster();
    Set<End> waiting = new HashSet<>(sockets);
    End far = End.parse(target);
    boolean unplugs = target.isEmpty() || target.equals(UNCABLED);
    List<Cable> cables = new ArrayList<>();
    for (Cable cable : old.cables()) {
      End near = waiting.contains(cable.from()) ? cable.from() : cable.to();
      if (!waiting.contains(near)) {
        cables.add(cable);
      } else if (!unplugs) {
        waiting.remove(near);
        cables.add(new Cable(near, far));
      }
    }
    if (!unplugs) {
      sockets.stream().filter(waiting::contains).forEach(end -> cables.add(new Cable(end, far)));
    }
    return project.withCluster(new Cluster(old.switches(), old.hosts(), cables));
  }
}
