package muster.engine.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import org.jspecify.annotations.Nullable;

/**
 * A host after a change to what is inside it.
 *
 * @param movedSockets the new name of each socket that has one, for its cable to follow
 */
public record Refit(Host host, Map<String, String> movedSockets) {
  public static Refit of(Host host) {
    return new Refit(host, Map.of());
  }

  /** Changes the named hosts, in the drawing's order. A cable whose socket is gone goes too. */
  public static Cluster each(Cluster cluster, Set<String> names, Function<Host, Refit> change) {
    Map<String, Refit> refits = new HashMap<>();
    List<Host> hosts = new ArrayList<>();
    for (Host host : cluster.hosts()) {
      Refit refit = names.contains(host.name()) ? change.apply(host) : null;
      if (refit != null) refits.put(host.name(), refit);
      hosts.add(refit == null ? host : refit.host());
    }
    List<Cable> cables = new ArrayList<>();
    for (Cable cable : cluster.cables()) {
      End from = follow(cable.from(), refits);
      End to = follow(cable.to(), refits);
      if (from != null && to != null) cables.add(new Cable(from, to));
    }
    return new Cluster(cluster.switches(), hosts, cables);
  }

  private static @Nullable End follow(End end, Map<String, Refit> refits) {
    Refit refit = refits.get(end.device());
    if (refit == null || end.port() == null) return end;
    String socket = refit.movedSockets.getOrDefault(end.port(), end.port());
    return refit.host.sockets().contains(socket) ? new End(end.device(), socket) : null;
  }
}
