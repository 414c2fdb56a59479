package muster.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import muster.engine.catalog.ComponentList;
import muster.engine.catalog.Target;
import muster.engine.job.Settings;
import muster.transport.TransportKind;
import muster.transport.param.Parameters;
import muster.transport.path.HostFacts;
import muster.transport.path.PathChooser;
import muster.transport.path.PortChooser;
import muster.transport.path.Route;
import muster.transport.path.VerbsPort;
import org.jspecify.annotations.Nullable;

/** Predicts Open MPI's choice, for a build that has every component of its version. */
final class OpenMpiPaths implements Paths {
  /** Transports whose hardware a drawing does not show. If asked for, they are taken on trust. */
  private static final List<String> UNDRAWN =
      List.of(
          "uct",
          "ofi",
          "usnic",
          "ugni",
          "portals4",
          "portals",
          "udapl",
          "elan",
          "sctp",
          "ofud",
          "gm",
          "mvapi");

  private final Settings settings;
  private final Target target;
  private final Layer layer;
  private final ComponentList btl;
  private final NicFilter filter;
  private final PortChooser verbs;
  private final PathChooser unfiltered = new PathChooser(Parameters.of(Map.of()));

  OpenMpiPaths(Settings settings, Layer layer) {
    this.settings = settings;
    this.layer = layer;
    target = settings.target();
    btl = settings.components("btl");
    filter = NicFilter.ofTcp(settings);
    verbs =
        new PortChooser(
            Parameters.of(
                Map.of(
                    Settings.VERBS_INCLUDE, settings.text(Settings.VERBS_INCLUDE),
                    Settings.VERBS_EXCLUDE, settings.text(Settings.VERBS_EXCLUDE))));
  }

  @Override
  public Choice choose(SiteHost from, SiteHost to, boolean sameHost) {
    List<String> reasons = new ArrayList<>();
    if (layer != Layer.OB1) return overLayer(from, to, sameHost, reasons);
    for (String shared : List.of(target.sharedMemory(), "vader", "sm", "smcuda")) {
      boolean offered =
          shared.equals(target.sharedMemory()) ? btl.allows(shared) : btl.asksFor(shared);
      if (sameHost && offered) return new Choice(shared, "", "", List.of("the ranks share a host"));
    }
    reasons.add(
        sameHost
            ? turnedOff(target.sharedMemory())
            : target.sharedMemory() + " works only within a host");
    Choice fast = target.isBefore(5, 0) ? overVerbs(from, to, reasons) : null;
    if (fast == null && target.isBefore(1, 7)) fast = overMyrinet(from, to, reasons);
    if (fast != null) return fast;
    for (String transport : UNDRAWN) {
      if (btl.asksFor(transport)) return onTrust(transport, reasons);
    }
    return overTcp(from, to, sameHost, reasons);
  }

  private Choice overLayer(SiteHost from, SiteHost to, boolean sameHost, List<String> reasons) {
    String name = layer.component();
    reasons.add("pml " + layer.pml() + " carries the job, if Open MPI was built with " + name);
    if (sameHost || layer == Layer.OFI) return new Choice(name, "", "", reasons);
    Choice joined =
        join(name, from, to, layer == Layer.UCX ? FabricPort::isVerbs : layer::drives, reasons);
    if (joined != null) return joined;
    if (layer != Layer.UCX) {
      reasons.add("tcp and the other btl transports are not used under pml cm");
      return new Choice(null, "", "", reasons);
    }
    Choice sockets = Choice.of(unfiltered.overTcp(from.facts(), to.facts(), false, reasons), "");
    return sockets.transport() == null
        ? sockets
        : new Choice(name, sockets.from(), sockets.to(), sockets.reasons());
  }

  private @Nullable Choice overVerbs(SiteHost from, SiteHost to, List<String> reasons) {
    if (!btl.allows("openib")) {
      reasons.add(turnedOff("openib"));
      return null;
    }
    if (!btl.allows("tcp")
        && verbs.mayServe(seen(from))
        && verbs.mayServe(seen(to))
        && (isUnknown(from) || isUnknown(to))) {
      return onTrust("openib", reasons);
    }
    // A missing cable is the deeper cause, so it is told before a port that is merely skipped.
    if (verbs.choose(from.facts(), to.facts(), reasons) == null) return null;
    Route.PortPair ports = verbs.choose(seen(from), seen(to), reasons);
    return ports == null
        ? null
        : Choice.of(new Route(TransportKind.OPENIB, List.of(), ports, reasons), "");
  }

  private HostFacts seen(SiteHost host) {
    if (target.isBefore(4, 0) || settings.isTrue("btl_openib_allow_ib")) return host.facts();
    String problem = "is InfiniBand, which openib skips unless btl_openib_allow_ib is true";
    List<VerbsPort> ports =
        host.facts().ports().stream()
            .map(
                port -> port.roce() || !port.problem().isEmpty() ? port : port.withProblem(problem))
            .toList();
    return new HostFacts(host.name(), host.nics(), host.networksKnown(), ports);
  }

  private @Nullable Choice overMyrinet(SiteHost from, SiteHost to, List<String> reasons) {
    if (!btl.allows("mx")) {
      reasons.add(turnedOff("mx"));
      return null;
    }
    boolean unknown = isUnknown(from) || isUnknown(to);
    return unknown && btl.allows("tcp") ? null : join("mx", from, to, Layer.MX::drives, reasons);
  }

  private static @Nullable Choice join(
      String transport,
      SiteHost from,
      SiteHost to,
      Predicate<FabricPort> suits,
      List<String> reasons) {
    if (isUnknown(from) || isUnknown(to)) return onTrust(transport, reasons);
    for (SiteHost host : List.of(from, to)) {
      List<FabricPort> ports = host.ports().stream().filter(suits).toList();
      if (ports.stream().noneMatch(FabricPort::live)) {
        String why =
            ports.isEmpty()
                ? "it has no adapter of that kind"
                : ports.getFirst().name() + " has no cable";
        reasons.add(transport + " is unusable on " + host.name() + ": " + why);
        return null;
      }
    }
    for (FabricPort near : from.ports()) {
      for (FabricPort far : to.ports()) {
        if (!suits.test(near) || !suits.test(far) || !near.isJoinedTo(far)) continue;
        reasons.add(near.name() + " and " + far.name() + " are on one fabric");
        return new Choice(transport, near.name(), far.name(), reasons);
      }
    }
    reasons.add(transport + " finds no fabric that joins " + from.name() + " and " + to.name());
    return null;
  }

  private Choice overTcp(SiteHost from, SiteHost to, boolean sameHost, List<String> reasons) {
    if (!btl.allows("tcp")) {
      reasons.add(turnedOff("tcp"));
      return new Choice(null, "", "", reasons);
    }
    for (SiteHost host : List.of(from, to)) {
      if (host.networksKnown()
          && filter.passing(host).stream()
              .noneMatch(nic -> sameHost || !nic.address().isLoopback())) {
        String cause =
            settings
                .tcpFilter()
                .map(Object::toString)
                .orElse("the default " + Settings.TCP_EXCLUDE);
        reasons.add(
            cause
                + " leaves tcp no interface on "
                + host.name()
                + ", which has "
                + host.describeNics());
        return new Choice(null, "", "", reasons);
      }
    }
    if (!sameHost) {
      return Choice.of(unfiltered.overTcp(filtered(from), filtered(to), false, reasons), "");
    }
    String nic = from.networksKnown() ? filter.passing(from).getFirst().name() : "";
    return new Choice("tcp", nic, nic, reasons);
  }

  private HostFacts filtered(SiteHost host) {
    return host.networksKnown()
        ? new HostFacts(host.name(), filter.passing(host), true)
        : host.facts();
  }

  private static Choice onTrust(String transport, List<String> reasons) {
    reasons.add("the drawing does not show whether " + transport + " joins them");
    return new Choice(transport, "", "", reasons);
  }

  private static boolean isUnknown(SiteHost host) {
    return !host.networksKnown() && host.ports().isEmpty();
  }

  private String turnedOff(String transport) {
    return transport + " is turned off by btl " + settings.text("btl");
  }
}
