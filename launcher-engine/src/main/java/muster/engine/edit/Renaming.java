package muster.engine.edit;

import static muster.engine.edit.Edits.mapped;
import static muster.engine.edit.Edits.refusal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Login;
import muster.engine.project.Arrangement;
import muster.engine.project.Arrangement.Position;
import muster.engine.project.Project;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Gives something a new name, and with it all that refers to it. */
public final class Renaming {
  private static final Pattern PART_NAME = Pattern.compile("[^/,\\s\\p{Cntrl}]{1,64}");
  private static final Pattern SWITCH_NAME = Pattern.compile("[^/\\p{Cntrl}]{1,253}");
  private static final Pattern HOP = Pattern.compile("(?<![^,@])[^,@:]+(?![^,:])");

  private Renaming() {}

  public static Project device(Project project, String from, String to) {
    return devices(project, Map.of(from, to));
  }

  /** Renames hosts and switches at once, in cables, jobs' hosts, jump hosts and positions too. */
  public static Project devices(Project project, Map<String, String> newNames) {
    Cluster cluster = project.cluster();
    UnaryOperator<String> name = old -> newNames.getOrDefault(old, old);
    Map<String, String> hostNames = new HashMap<>();
    Map<String, String> sshNames = new HashMap<>();
    for (Host host : cluster.hosts()) {
      String to = name.apply(host.name());
      if (to.equals(host.name())) continue;
      if (!HostNames.isValid(to)) {
        throw refusal(Words.shown(to) + " is not a host name", HostNames.ADVICE);
      }
      hostNames.put(HostNames.key(host.name()), to);
      // A jump host is an SSH name, which the drawn name is only while no address is given.
      if (host.login().address() == null && !HostNames.isIpv6(to)) sshNames.put(host.name(), to);
    }
    var renamed =
        new Cluster(
            mapped(cluster.switches(), each -> each.withName(name.apply(each.name()))),
            mapped(
                cluster.hosts(),
                host -> withJump(host.withName(name.apply(host.name())), sshNames)),
            withEnds(cluster.cables(), end -> new End(name.apply(end.device()), end.port())));
    requireSoundNames(renamed, newNames.values());
    return project
        .withCluster(renamed)
        .withJobs(mapped(project.jobs(), job -> JobNames.hosts(job, hostNames)))
        .withArrangement(arrangement(project.arrangement(), newNames));
  }

  private static void requireSoundNames(Cluster renamed, Collection<String> given) {
    for (String name : given) {
      if (name.isBlank() || !SWITCH_NAME.matcher(name).matches()) {
        throw refusal(Words.shown(name) + " is not a switch's name", "give a short name with no /");
      }
    }
    Set<String> seen = new HashSet<>();
    for (String name : NamePool.devicesOf(renamed).toList()) {
      if (!seen.add(HostNames.key(name))) {
        throw refusal("a host or a switch is already named " + name, "choose another name");
      }
    }
  }

  /**
   * Renames an interface or an adapter on those of the hosts that have it. Jobs' interface filters
   * follow once no host has the old name.
   */
  public static Project part(Project project, Collection<String> hosts, String from, String to) {
    if (from.equals(to)) return project;
    if (!PART_NAME.matcher(to).matches()) {
      throw refusal(Words.shown(to) + " is not a device's name", "leave out spaces, / and ,");
    }
    Cluster cluster = project.cluster();
    Set<String> chosen = new HashSet<>(hosts);
    Map<String, UnaryOperator<String>> sockets = new HashMap<>();
    List<Host> renamed = new ArrayList<>();
    for (Host host : cluster.hosts()) {
      if (!chosen.contains(host.name()) || !hasPart(host, from)) {
        renamed.add(host);
        continue;
      }
      if (!from.equalsIgnoreCase(to) && NamePool.ofParts(host).has(to)) {
        throw refusal(host.name() + " already has " + to, "choose another name");
      }
      UnaryOperator<String> socket = socketSwap(host, from, to);
      sockets.put(host.name(), socket);
      renamed.add(withPart(host, swap(from, to), socket));
    }
    List<Cable> cables =
        withEnds(
            cluster.cables(),
            end -> {
              UnaryOperator<String> socket = sockets.get(end.device());
              return socket == null ? end : new End(end.device(), ifSet(end.port(), socket));
            });
    boolean gone = !sockets.isEmpty() && renamed.stream().noneMatch(host -> hasPart(host, from));
    return project
        .withCluster(new Cluster(cluster.switches(), renamed, cables))
        .withJobs(mapped(project.jobs(), job -> gone ? JobNames.part(job, from, to) : job));
  }

  private static boolean hasPart(Host host, String name) {
    return host.findInterface(name).isPresent() || host.findAdapter(name).isPresent();
  }

  private static UnaryOperator<String> socketSwap(Host host, String from, String to) {
    List<String> ports = host.findAdapter(from).map(Adapter::portNames).orElse(List.of());
    return socket ->
        socket.equals(from) || ports.contains(socket)
            ? to + socket.substring(from.length())
            : socket;
  }

  private static Host withPart(Host host, UnaryOperator<String> name, UnaryOperator<String> port) {
    return Edits.onInterfaces(
            host,
            nic ->
                nic.withName(name.apply(nic.name()))
                    .withMembers(mapped(nic.members(), name))
                    .withParent(ifSet(nic.parent(), name))
                    .withPort(ifSet(nic.port(), port)))
        .withAdapters(
            mapped(
                host.adapters(),
                card -> card.withName(name.apply(card.name())).withOver(ifSet(card.over(), name))));
  }

  private static Host withJump(Host host, Map<String, String> newNames) {
    Login old = host.login();
    String jump = old.jump();
    if (jump == null) return host;
    String moved =
        HOP.matcher(jump)
            .replaceAll(
                hop -> Matcher.quoteReplacement(newNames.getOrDefault(hop.group(), hop.group())));
    return host.withLogin(
        new Login(old.address(), old.user(), old.port(), old.key(), moved, old.java()));
  }

  private static Arrangement arrangement(Arrangement old, Map<String, String> newNames) {
    Map<String, String> keys = new HashMap<>(newNames);
    newNames.forEach(
        (from, to) -> keys.put(Arrangement.groupLedBy(from), Arrangement.groupLedBy(to)));
    UnaryOperator<String> key = name -> keys.getOrDefault(name, name);
    Map<String, Position> positions = new HashMap<>(old.positions());
    keys.keySet().forEach(positions::remove);
    keys.values().forEach(positions::remove);
    old.positions()
        .forEach((name, at) -> {
          if (keys.containsKey(name)) positions.put(key.apply(name), at);
        });
    return new Arrangement(
        positions,
        old.collapsed().stream().map(key).collect(Collectors.toSet()),
        old.expanded().stream().map(key).collect(Collectors.toSet()));
  }

  private static List<Cable> withEnds(List<Cable> cables, UnaryOperator<End> change) {
    return mapped(cables, cable -> new Cable(change.apply(cable.from()), change.apply(cable.to())));
  }

  private static UnaryOperator<String> swap(String from, String to) {
    return name -> name.equals(from) ? to : name;
  }

  private static @Nullable String ifSet(@Nullable String name, UnaryOperator<String> change) {
    return name == null ? null : change.apply(name);
  }
}
