package muster.engine.layout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;

/** A cluster's networks, each with its colour. */
public final class Legend {
  /** One network. */
  public record Entry(Network network, Ink ink) {
    public Subject subject() {
      return new Subject(Subject.Kind.NETWORK, network.name());
    }

    /** Its kind, and its subnet, or failing that how many switches it spans. */
    public String detail() {
      String kind = network.kind().label();
      if (!subnetLabel().isEmpty()) return kind + " · " + subnetLabel();
      int switches = network.switches().size();
      return switches > 1 ? kind + " · " + switches + " switches" : kind;
    }

    /** The first subnet and how many more there are; empty if there is none. */
    public String subnetLabel() {
      List<String> subnets = network.subnets();
      if (subnets.isEmpty()) return "";
      return subnets.getFirst() + (subnets.size() > 1 ? " +" + (subnets.size() - 1) : "");
    }
  }

  private final Networks networks;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  Legend(Cluster cluster) {
    networks = Networks.of(cluster);
    for (Network network : networks.all()) {
      entries.put(network.name(), new Entry(network, Ink.ofNetwork(entries.size())));
    }
  }

  public Networks networks() {
    return networks;
  }

  public List<Entry> entries() {
    return List.copyOf(entries.values());
  }

  public Optional<Entry> entry(String networkName) {
    return Optional.ofNullable(entries.get(networkName));
  }

  /** Empty for an uncabled port. */
  public Optional<Entry> entryAt(End end) {
    return networks.at(end).flatMap(network -> entry(network.name()));
  }

  Ink inkAt(End end) {
    return entryAt(end).map(Entry::ink).orElse(Ink.MUTED);
  }
}
