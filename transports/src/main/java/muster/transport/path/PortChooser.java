package muster.transport.path;

import static muster.transport.param.Catalog.VERBS_GID_INDEX;
import static muster.transport.param.Catalog.VERBS_IF_EXCLUDE;
import static muster.transport.param.Catalog.VERBS_IF_INCLUDE;

import java.util.ArrayList;
import java.util.List;
import muster.transport.Cidr;
import muster.transport.param.DeviceList;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;
import muster.transport.path.Route.PortPair;
import org.jspecify.annotations.Nullable;

/** Picks the verbs ports, and the GID of each, that join two hosts. */
public final class PortChooser {
  /** How surely two GIDs reach each other, from not at all to best. */
  private static final int APART = 0;

  private static final int LINK_LOCAL = 1;
  private static final int ROUTED = 2;
  private static final int SAME_SUBNET = 3;

  private final DeviceList include;
  private final DeviceList exclude;
  private final int gidIndex;

  public PortChooser(Parameters parameters) {
    include = DeviceList.parse(VERBS_IF_INCLUDE, parameters.text(VERBS_IF_INCLUDE));
    exclude = DeviceList.parse(VERBS_IF_EXCLUDE, parameters.text(VERBS_IF_EXCLUDE));
    gidIndex = (int) parameters.number(VERBS_GID_INDEX);
    if (!include.entries().isEmpty() && !exclude.entries().isEmpty()) {
      throw ParameterException.bothSet(VERBS_IF_INCLUDE, VERBS_IF_EXCLUDE);
    }
  }

  boolean allows(VerbsPort port) {
    return include.entries().isEmpty()
        ? !exclude.matches(port.device(), port.number())
        : include.matches(port.device(), port.number());
  }

  /** False only where the host is known to have no port that verbs may use. */
  public boolean mayServe(HostFacts host) {
    return isUnknown(host) || !usable(host).isEmpty();
  }

  static boolean isUnknown(HostFacts host) {
    return !host.networksKnown() && host.ports().isEmpty();
  }

  /** The best pair, each port holding only its chosen GID; or null, with the reason added. */
  public @Nullable PortPair choose(HostFacts from, HostFacts to, List<String> ruledOut) {
    for (HostFacts host : List.of(from, to)) {
      if (usable(host).isEmpty()) {
        ruledOut.add("openib is unusable on " + host.name() + ": " + whyNone(host));
        return null;
      }
    }
    PortPair best = null;
    long bestScore = 0;
    for (VerbsPort near : usable(from)) {
      for (VerbsPort far : usable(to)) {
        long score = score(near, far);
        if (score > bestScore) {
          best = new PortPair(near, far);
          bestScore = score;
        }
      }
    }
    if (best == null) {
      ruledOut.add(
          "openib finds no fabric in common: "
              + from.name()
              + " has "
              + describe(from)
              + " and "
              + to.name()
              + " has "
              + describe(to));
    }
    return best;
  }

  /** One entry for each GID that may be used. */
  private List<VerbsPort> usable(HostFacts host) {
    List<VerbsPort> usable = new ArrayList<>();
    for (VerbsPort port : host.ports()) {
      if (!allows(port) || !port.problem().isEmpty()) continue;
      for (Gid gid : port.gids()) {
        // A drawing knows no indices.
        if (gidIndex < 0 || gid.index() < 0 || gid.index() == gidIndex) {
          usable.add(port.withOnly(gid));
        }
      }
    }
    return usable;
  }

  private static long score(VerbsPort near, VerbsPort far) {
    boolean uncabled =
        near.segment() != null && far.segment() != null && !near.segment().equals(far.segment());
    if (uncabled || near.roce() != far.roce()) return 0;
    Gid gid = near.gids().getFirst();
    int reach = reach(near.roce(), gid, far.gids().getFirst());
    if (reach == APART) return 0;
    // Among equals, like-numbered ports: two fabrics often share the default prefix.
    int tieBreak =
        (gid.routable() ? 4 : 0)
            + (gid.ipv4() != null ? 2 : 0)
            + (near.number() == far.number() ? 1 : 0);
    return (long) reach << 40 | (long) Math.min(near.megabits(), far.megabits()) << 8 | tieBreak;
  }

  private static int reach(boolean roce, Gid near, Gid far) {
    if (!roce) return near.high() == far.high() ? SAME_SUBNET : APART;
    Cidr here = near.ipv4();
    Cidr there = far.ipv4();
    if (near.routable() != far.routable() || (here == null) != (there == null)) return APART;
    if (near.isLinkLocal() || far.isLinkLocal()) {
      return near.high() == far.high() ? LINK_LOCAL : APART;
    }
    boolean together =
        (here != null && there != null) ? here.contains(there) : near.high() == far.high();
    if (together) return SAME_SUBNET;
    return near.routable() ? ROUTED : APART;
  }

  private String whyNone(HostFacts host) {
    if (host.ports().isEmpty()) {
      return host.networksKnown() ? "it has no InfiniBand or RoCE adapter" : "no adapter is drawn";
    }
    List<String> reasons = new ArrayList<>();
    for (VerbsPort port : host.ports()) reasons.add(port.name() + " " + whyNot(port));
    return String.join(", ", reasons);
  }

  private String whyNot(VerbsPort port) {
    if (!allows(port)) {
      return "is left out by "
          + (include.entries().isEmpty() ? VERBS_IF_EXCLUDE : VERBS_IF_INCLUDE).name();
    }
    if (!port.problem().isEmpty()) return port.problem();
    return gidIndex < 0
        ? "has no GID"
        : "has no GID " + gidIndex + ", which " + VERBS_GID_INDEX.name() + " asks for";
  }

  private String describe(HostFacts host) {
    List<String> ports = new ArrayList<>();
    for (VerbsPort port : usable(host)) {
      Gid gid = port.gids().getFirst();
      String fabric = port.roce() ? gid.routable() ? "RoCE v2" : "RoCE v1" : "InfiniBand";
      if (!port.roce() && !gid.isLinkLocal()) fabric += " subnet 0x" + Long.toHexString(gid.high());
      String text = port.name() + " (" + fabric + ")";
      if (!ports.contains(text)) ports.add(text);
    }
    return String.join(", ", ports);
  }
}
