package muster.engine.plan;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;

/** Finds a drawn host by one of its addresses, or by its name with or without a domain. */
final class DrawnNames {
  /** Empty where two hosts answer to the word. */
  private final Map<String, Optional<Host>> byWord = new HashMap<>();

  DrawnNames(Cluster cluster) {
    for (Host host : cluster.hosts()) {
      enter(withoutDomain(HostNames.key(host.name())), host);
      for (HostInterface nic : host.interfaces()) {
        nic.addresses().forEach(address -> enter(address.split("/", 2)[0], host));
      }
    }
  }

  Optional<Host> find(String name) {
    String word = withoutDomain(HostNames.key(name));
    // Like names in two domains are two hosts.
    boolean hasDomain = word.length() < name.length();
    return byWord
        .getOrDefault(word, Optional.empty())
        .filter(host -> !hasDomain || !host.name().contains("."));
  }

  private void enter(String word, Host host) {
    if (word.startsWith("127.")) return;
    byWord.merge(
        word, Optional.of(host), (one, other) -> one.equals(other) ? one : Optional.empty());
  }

  private static String withoutDomain(String name) {
    int dot = name.indexOf('.');
    return dot < 0 || name.matches("[\\d.]+") ? name : name.substring(0, dot);
  }
}
