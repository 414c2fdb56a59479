package muster.engine.edit;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.layout.Subject;
import muster.engine.project.Arrangement.Position;
import muster.engine.project.Project;

/**
 * Copied hosts and switches, which can be pasted into any project.
 *
 * @param cables those among them, and those from them to switches that were not copied
 * @param outside the kinds of those other switches, by name
 */
public record Clipping(
    List<Switch> switches,
    List<Host> hosts,
    List<Cable> cables,
    Map<String, LinkKind> outside,
    Map<String, Position> positions) {

  public static Clipping of(Project project, Collection<Subject> selected) {
    Cluster cluster = project.cluster();
    Set<String> names = new HashSet<>(Subject.names(selected, Subject.Kind.HOST));
    names.addAll(Subject.names(selected, Subject.Kind.SWITCH));
    Map<String, LinkKind> outside = kinds(cluster);
    names.forEach(outside::remove);
    Map<String, Position> positions = new HashMap<>(project.arrangement().positions());
    positions.keySet().retainAll(names);
    // A port takes one cable, so a copy can be joined to another copy or to a switch only.
    Predicate<End> joinable = end -> end.isSwitch() || names.contains(end.device());
    return new Clipping(
        cluster.switches().stream().filter(each -> names.contains(each.name())).toList(),
        cluster.hosts().stream().filter(host -> names.contains(host.name())).toList(),
        cluster.cables().stream()
            .filter(cable -> cable.ends().stream().allMatch(joinable))
            .filter(cable -> cable.ends().stream().anyMatch(end -> names.contains(end.device())))
            .toList(),
        outside,
        positions);
  }

  public boolean isEmpty() {
    return switches.isEmpty() && hosts.isEmpty();
  }

  /** Names and addresses that the project already has are counted on to free ones. */
  public Project pasteInto(Project project) {
    Cluster cluster = project.cluster();
    if (cluster.hosts().size() + hosts.size() > Job.MAX_HOSTS) throw Devices.tooMany();
    NamePool pool = NamePool.ofDevices(cluster);
    Map<String, String> names = new HashMap<>();
    UnaryOperator<String> fresh = name -> names.computeIfAbsent(name, pool::claim);
    var addresses = new AddressPool(cluster);
    List<Switch> newSwitches = Edits.mapped(switches, s -> s.withName(fresh.apply(s.name())));
    List<Host> newHosts = Edits.mapped(hosts, h -> copy(h, fresh.apply(h.name()), addresses));
    Map<String, LinkKind> kinds = kinds(cluster);
    Predicate<End> missing =
        end ->
            !names.containsKey(end.device())
                && kinds.get(end.device()) != outside.get(end.device());
    UnaryOperator<End> moved =
        end -> new End(names.getOrDefault(end.device(), end.device()), end.port());
    List<Cable> newCables =
        Edits.mapped(
            Edits.withoutCablesAt(cables, missing),
            cable -> new Cable(moved.apply(cable.from()), moved.apply(cable.to())));
    // A copy asks for its original's place, and the layout gives it the next free one below.
    Map<String, Position> placed = new HashMap<>(project.arrangement().positions());
    positions.forEach((name, at) -> placed.put(fresh.apply(name), at));
    return project
        .withArrangement(project.arrangement().withPositions(placed))
        .withCluster(
            new Cluster(
                Edits.plus(cluster.switches(), newSwitches),
                Edits.plus(cluster.hosts(), newHosts),
                Edits.plus(cluster.cables(), newCables)));
  }

  /** A copy that kept the SSH address would be the same machine twice. */
  private static Host copy(Host host, String name, AddressPool pool) {
    Login old = host.login();
    String address = name.equals(host.name()) ? old.address() : null;
    return Edits.onInterfaces(host, nic -> nic.isHostOnly() ? nic : readdressed(nic, pool))
        .withName(name)
        .withLogin(new Login(address, old.user(), old.port(), old.key(), old.jump(), old.java()));
  }

  private static HostInterface readdressed(HostInterface nic, AddressPool pool) {
    return nic.withAddresses(
        nic.addresses().stream().flatMap(each -> pool.claim(each).stream()).toList());
  }

  private static Map<String, LinkKind> kinds(Cluster cluster) {
    Map<String, LinkKind> kinds = new HashMap<>();
    cluster.switches().forEach(each -> kinds.put(each.name(), each.kind()));
    return kinds;
  }
}
