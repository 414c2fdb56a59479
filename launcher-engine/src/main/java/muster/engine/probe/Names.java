package muster.engine.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.text.Ranges;
import muster.runtime.probe.Health;
import muster.runtime.probe.StationFacts;
import muster.transport.path.Nic;

/** Judges what the hosts make of their own and each other's names. */
final class Names {
  private static final String ID = "name-resolution";
  private static final String FIX = "mend /etc/hosts or DNS there";

  private final Map<String, StationFacts> facts;
  private final Severity ofUnresolved;
  private final String aside;
  private final Map<String, Set<String>> holders = new HashMap<>();
  private final List<String> nameless = new ArrayList<>();
  private final Set<String> askers = new LinkedHashSet<>();
  private final Set<String> unresolved = new LinkedHashSet<>();
  private final Map<String, List<String>> hostsByMistake = new LinkedHashMap<>();

  Names(Map<String, StationFacts> facts, Severity ofUnresolved, String aside) {
    this.facts = facts;
    this.ofUnresolved = ofUnresolved;
    this.aside = aside;
    facts.forEach((host, found) -> {
      for (Nic nic : found.card().nics()) {
        holders.computeIfAbsent(nic.address().dotted(), _ -> new HashSet<>()).add(host);
      }
    });
  }

  void add(String host, List<String> asked, Map<String, String> addresses) {
    if (!addresses.containsKey(Health.OWN_NAME)) nameless.add(host);
    for (String name : asked) {
      // Those two mean this computer only here.
      if (!facts.containsKey(name) || name.equals("localhost") || name.startsWith("127.")) continue;
      String address = addresses.get(name);
      if (address == null) {
        askers.add(host);
        unresolved.add(name);
        continue;
      }
      // An address that no host has may well be one that a router translates.
      Set<String> owners = holders.getOrDefault(address, Set.of());
      if (owners.contains(name) || (owners.isEmpty() && !address.startsWith("127."))) continue;
      String whose = owners.isEmpty() ? "loopback" : Ranges.foldHosts(owners);
      hostsByMistake
          .computeIfAbsent(name + " to " + address + ", which is " + whose, _ -> new ArrayList<>())
          .add(host);
    }
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    if (!nameless.isEmpty()) {
      String message =
          Ranges.foldHosts(nameless)
              + " cannot resolve the name that hostname prints, so InetAddress.getLocalHost fails";
      findings.add(Finding.warning(ID, message, FIX).on(nameless));
    }
    if (!askers.isEmpty()) {
      String message =
          Ranges.foldHosts(askers) + " cannot resolve " + Ranges.foldHosts(unresolved) + aside;
      findings.add(new Finding(ID, ofUnresolved, message, List.copyOf(askers), FIX));
    }
    hostsByMistake.forEach((mistake, hosts) -> {
      String verb = hosts.size() == 1 ? " resolves " : " resolve ";
      findings.add(Finding.warning(ID, Ranges.foldHosts(hosts) + verb + mistake, FIX).on(hosts));
    });
    return findings;
  }
}
