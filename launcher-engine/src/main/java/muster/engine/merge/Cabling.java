package muster.engine.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;

/** The cables of a draft. One that is moved keeps its place in the list. */
public final class Cabling {
  private final Map<Integer, Cable> byPlace = new TreeMap<>();
  private final Map<End, Integer> placeAtSocket = new HashMap<>();
  private final Map<Set<String>, List<Integer>> placesBetweenSwitches = new LinkedHashMap<>();
  private int nextPlace;

  Cabling(List<Cable> cables) {
    cables.forEach(cable -> put(nextPlace++, cable));
  }

  /** What a host's socket is cabled to. */
  public Optional<End> farEnd(End socket) {
    return Optional.ofNullable(placeAtSocket.get(socket))
        .map(byPlace::get)
        .map(cable -> cable.from().equals(socket) ? cable.to() : cable.from());
  }

  /** Cables a host's socket, in place of any cable that either end had. */
  public void plug(End socket, End far) {
    if (farEnd(socket).equals(Optional.of(far))) return;
    Integer place = placeAtSocket.get(socket);
    unplug(socket);
    unplug(far);
    put(place == null ? nextPlace++ : place, new Cable(socket, far));
  }

  public void unplug(End socket) {
    Integer place = placeAtSocket.get(socket);
    Cable cable = place == null ? null : byPlace.remove(place);
    if (cable != null) cable.ends().forEach(placeAtSocket::remove);
  }

  public int countBetween(String oneSwitch, String other) {
    return placesBetweenSwitches.getOrDefault(Set.of(oneSwitch, other), List.of()).size();
  }

  /** Leaves exactly this many cables between two switches. */
  public void join(String oneSwitch, String other, int count) {
    while (countBetween(oneSwitch, other) < count) {
      put(nextPlace++, new Cable(new End(oneSwitch, null), new End(other, null)));
    }
    List<Integer> places = placesBetweenSwitches.getOrDefault(Set.of(oneSwitch, other), List.of());
    while (places.size() > count) byPlace.remove(places.removeLast());
  }

  Collection<Cable> all() {
    return byPlace.values();
  }

  private void put(int place, Cable cable) {
    byPlace.put(place, cable);
    if (cable.joinsSwitches()) {
      placesBetweenSwitches
          .computeIfAbsent(
              Set.of(cable.from().device(), cable.to().device()), _ -> new ArrayList<>())
          .add(place);
    }
    cable.ends().stream()
        .filter(end -> !end.isSwitch())
        .forEach(end -> placeAtSocket.put(end, place));
  }
}
