package muster.engine.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Switch;
import muster.engine.merge.Difference.Kind;
import muster.engine.text.Words;

/** Compares the cables of a drawing with those that it should have. */
final class CableChanges {
  private final Cabling before;
  private final Cabling after;
  private final Map<String, Switch> switches = new HashMap<>();
  private final Set<String> devices;

  CableChanges(Cluster drawn, Cluster target) {
    before = new Cabling(drawn.cables());
    after = new Cabling(target.cables());
    target.switches().forEach(each -> switches.put(each.name(), each));
    devices = new HashSet<>(target.hostsByName().keySet());
    devices.addAll(switches.keySet());
  }

  boolean remains(String device) {
    return devices.contains(device);
  }

  /** For a socket that both have. */
  Optional<Difference> at(End socket) {
    End was = before.farEnd(socket).orElse(null);
    End now = after.farEnd(socket).orElse(null);
    if (Objects.equals(was, now)) return Optional.empty();
    Kind kind = Kind.CHANGE;
    String text = "move %s from %s to %s".formatted(socket.port(), was, now);
    if (was == null) {
      kind = Kind.ADD;
      text = "cable " + socket.port() + " to " + now;
    } else if (now == null) {
      kind = Kind.REMOVE;
      text = "uncable " + socket.port() + " from " + was;
    }
    return Optional.of(
        new Difference(kind, socket.device(), text, draft -> recable(draft, socket)));
  }

  List<Difference> betweenSwitches() {
    Map<Set<End>, Cable> pairs = new LinkedHashMap<>();
    Stream.concat(after.all().stream(), before.all().stream())
        .filter(Cable::joinsSwitches)
        .forEach(cable -> pairs.putIfAbsent(Set.copyOf(cable.ends()), cable));
    return pairs.values().stream().flatMap(cable -> between(cable).stream()).toList();
  }

  /** {@code , cabled to lan and fabric}, or nothing. */
  String phrase(Host host, List<String> sockets) {
    List<String> far =
        sockets.stream()
            .flatMap(socket -> after.farEnd(new End(host.name(), socket)).stream())
            .map(End::toString)
            .distinct()
            .toList();
    return far.isEmpty() ? "" : ", cabled to " + String.join(" and ", far);
  }

  /** Gives a socket the cable that it should have, or none. */
  void recable(Draft draft, End socket) {
    after
        .farEnd(socket)
        .ifPresentOrElse(
            far -> {
              bring(draft, far);
              draft.cabling().plug(socket, far);
            },
            () -> draft.cabling().unplug(socket));
  }

  private Optional<Difference> between(Cable cable) {
    String one = cable.from().device();
    String other = cable.to().device();
    int was = before.countBetween(one, other);
    int now = after.countBetween(one, other);
    if (was == now) return Optional.empty();
    String text =
        "%s %s to %s"
            .formatted(
                now > was ? "add" : "remove", Words.count(Math.abs(now - was), "cable"), other);
    return Optional.of(
        new Difference(
            now > was ? Kind.ADD : Kind.REMOVE,
            one,
            text,
            draft -> {
              cable.ends().forEach(end -> bring(draft, end));
              draft.cabling().join(one, other, now);
            }));
  }

  private void bring(Draft draft, End end) {
    Switch needed = switches.get(end.device());
    if (needed != null) draft.put(needed);
  }
}
