package muster.transport.path;

import static muster.transport.param.Catalog.BTL;
import static muster.transport.param.Catalog.TCP_IF_EXCLUDE;
import static muster.transport.param.Catalog.TCP_IF_INCLUDE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import muster.transport.TransportKind;
import muster.transport.param.InterfaceList;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import muster.transport.param.TransportList;
import muster.transport.path.Route.Candidate;

/**
 * Picks the transport and the interfaces for a pair of ranks. The checker runs it on drawn facts
 * and the runtime on live ones, so that a preview cannot disagree with the run.
 */
public final class PathChooser {
  private final TransportList transports;
  private final InterfaceList include;
  private final InterfaceList exclude;
  private final PortChooser verbs;
  private final String btlSetting;
  private final String filterSetting;

  /** Throws ParameterException when the parameters that steer the choice are malformed. */
  public PathChooser(Parameters parameters) {
    transports = TransportList.parse(BTL, parameters.text(BTL));
    include = InterfaceList.parse(TCP_IF_INCLUDE, parameters.text(TCP_IF_INCLUDE));
    exclude = InterfaceList.parse(TCP_IF_EXCLUDE, parameters.text(TCP_IF_EXCLUDE));
    if (!include.isEmpty() && !exclude.isEmpty()) {
      throw ParameterException.bothSet(TCP_IF_INCLUDE, TCP_IF_EXCLUDE);
    }
    verbs = new PortChooser(parameters);
    btlSetting = BTL.name() + " " + parameters.text(BTL);
    var filter = include.isEmpty() ? TCP_IF_EXCLUDE : TCP_IF_INCLUDE;
    filterSetting = filter.name() + " " + parameters.text(filter);
  }

  public boolean allows(TransportKind kind) {
    return transports.allows(kind);
  }

  public boolean asksFor(TransportKind kind) {
    return transports.asksFor(kind);
  }

  /** Whether the user's filters let verbs use this port. */
  public boolean allows(VerbsPort port) {
    return verbs.allows(port);
  }

  /** The route between two different ranks. A rank always reaches itself, by {@code self}. */
  public Route choose(HostFacts from, HostFacts to, boolean sameHost) {
    List<String> ruledOut = new ArrayList<>();
    if (!sameHost) {
      ruledOut.add("sm works only within a host");
    } else if (allows(TransportKind.SM)) {
      return new Route(TransportKind.SM, List.of(), null, ruledOut);
    } else {
      ruledOut.add("sm is turned off by " + btlSetting);
    }
    if (!allows(TransportKind.OPENIB)) {
      ruledOut.add("openib is turned off by " + btlSetting);
    } else if (!allows(TransportKind.TCP) && mayHaveUnknownVerbs(from, to)) {
      return new Route(TransportKind.OPENIB, List.of(), null, ruledOut);
    } else {
      Route.PortPair ports = verbs.choose(from, to, ruledOut);
      if (ports != null) return new Route(TransportKind.OPENIB, List.of(), ports, ruledOut);
    }
    return overTcp(from, to, sameHost, ruledOut);
  }

  private boolean mayHaveUnknownVerbs(HostFacts from, HostFacts to) {
    return (PortChooser.isUnknown(from) || PortChooser.isUnknown(to))
        && verbs.mayServe(from)
        && verbs.mayServe(to);
  }

  /** The route that is left when a faster one has failed. */
  public Route overTcp(HostFacts from, HostFacts to, boolean sameHost, List<String> ruledOutSoFar) {
    List<String> ruledOut = new ArrayList<>(ruledOutSoFar);
    if (!allows(TransportKind.TCP)) {
      ruledOut.add("tcp is turned off by " + btlSetting);
      return new Route(null, List.of(), null, ruledOut);
    }
    for (HostFacts host : List.of(from, to)) {
      if (host.networksKnown() && usable(host, sameHost).isEmpty()) {
        ruledOut.add(whyNoInterface(host));
        return new Route(null, List.of(), null, ruledOut);
      }
    }
    List<Candidate> candidates = sameHost ? withinHost(from) : betweenHosts(from, to);
    if (candidates.isEmpty() && from.networksKnown() && to.networksKnown()) {
      ruledOut.add(
          "tcp finds no network in common: "
              + from.name()
              + " has "
              + describe(usable(from, false))
              + " and "
              + to.name()
              + " has "
              + describe(usable(to, false))
              + (from.nics().equals(to.nics())
                  ? ", at the very same addresses: if they are one machine, give it one name"
                  : ""));
      return new Route(null, List.of(), null, ruledOut);
    }
    return new Route(TransportKind.TCP, candidates, null, ruledOut);
  }

  /** The host's interfaces that pass the user's filter, loopback first if it is wanted. */
  public List<Nic> usable(HostFacts host, boolean withLoopback) {
    List<Nic> usable = new ArrayList<>();
    if (withLoopback && passes(Nic.LOOPBACK)) usable.add(Nic.LOOPBACK);
    for (Nic nic : host.nics()) {
      if (!nic.address().isLoopback() && passes(nic)) usable.add(nic);
    }
    return usable;
  }

  private boolean passes(Nic nic) {
    return include.isEmpty()
        ? !exclude.matches(nic.name(), nic.address())
        : include.matches(nic.name(), nic.address());
  }

  private List<Candidate> withinHost(HostFacts host) {
    List<Nic> usable = usable(host, true);
    return usable.isEmpty()
        ? List.of()
        : List.of(new Candidate(usable.getFirst(), usable.getFirst()));
  }

  private List<Candidate> betweenHosts(HostFacts from, HostFacts to) {
    List<Candidate> direct = new ArrayList<>();
    List<Candidate> doubtful = new ArrayList<>();
    for (Nic far : usable(to, false)) {
      for (Nic near : usable(from, false)) {
        // An address that both hosts have, as docker0's often is, would lead back home.
        if (from.hasAddress(far) || to.hasAddress(near) || !near.mayBeCabledTo(far)) continue;
        Candidate candidate = new Candidate(near, far);
        boolean inDoubt = candidate.isRouted() || near.looksHostOnly() || far.looksHostOnly();
        (inDoubt ? doubtful : direct).add(candidate);
      }
    }
    List<Candidate> candidates = direct.isEmpty() ? doubtful : direct;
    candidates.sort(new BestFirst());
    return candidates;
  }

  private String whyNoInterface(HostFacts host) {
    List<Nic> all = host.nics().stream().filter(nic -> !nic.address().isLoopback()).toList();
    if (all.isEmpty() && passes(Nic.LOOPBACK)) {
      return "tcp has only loopback on " + host.name();
    }
    return filterSetting
        + " leaves tcp no interface on "
        + host.name()
        + ", which has "
        + (all.isEmpty() ? "only loopback" : describe(all));
  }

  private static String describe(List<Nic> nics) {
    return String.join(
        ", ", nics.stream().map(nic -> nic.name() + " (" + nic.address().subnet() + ")").toList());
  }

  /** Ends on the subnet, so that both ends of a pair prefer the same network. */
  private static final class BestFirst implements Comparator<Candidate> {
    @Override
    public int compare(Candidate a, Candidate b) {
      int order = Integer.compare(hostOnlyEnds(a), hostOnlyEnds(b));
      if (order == 0) order = Integer.compare(megabits(b), megabits(a));
      if (order == 0) order = Boolean.compare(isIpOverIb(b), isIpOverIb(a));
      return order != 0
          ? order
          : Integer.compareUnsigned(a.to().address().address(), b.to().address().address());
    }

    private static int hostOnlyEnds(Candidate pair) {
      return (pair.from().looksHostOnly() ? 1 : 0) + (pair.to().looksHostOnly() ? 1 : 0);
    }

    private static int megabits(Candidate pair) {
      return Math.min(pair.from().megabits(), pair.to().megabits());
    }

    private static boolean isIpOverIb(Candidate pair) {
      return pair.from().name().startsWith("ib") && pair.to().name().startsWith("ib");
    }
  }
}
