package muster.engine.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Switch;

/** Hands out names that are not yet taken, in any letter case. */
final class NamePool {
  private static final Pattern NUMBERED = Pattern.compile("(.*\\D|)(\\d{1,8})(\\D*)");

  private final Set<String> taken = new HashSet<>();

  /** Where the count stopped for each family, so that many copies do not each start again. */
  private final Map<String, Integer> reached = new HashMap<>();

  NamePool(Stream<String> names) {
    names.forEach(name -> taken.add(HostNames.key(name)));
  }

  /** Hosts and switches share their names. */
  static NamePool ofDevices(Cluster cluster) {
    return new NamePool(devicesOf(cluster));
  }

  static Stream<String> devicesOf(Cluster cluster) {
    return Stream.concat(
        cluster.hosts().stream().map(Host::name), cluster.switches().stream().map(Switch::name));
  }

  static NamePool ofParts(Host host) {
    return new NamePool(
        Stream.concat(
            host.interfaces().stream().map(HostInterface::name),
            host.adapters().stream().map(Adapter::name)));
  }

  boolean has(String name) {
    return taken.contains(HostNames.key(name));
  }

  /** The wish if it is free, or else the next that is: node10 after node09, lan2 after lan. */
  String claim(String wish) {
    if (taken.add(HostNames.key(wish))) return wish;
    Matcher parts = NUMBERED.matcher(wish);
    boolean numbered = parts.matches();
    String prefix = numbered ? parts.group(1) : wish;
    String digits = numbered ? parts.group(2) : "1";
    String suffix = numbered ? parts.group(3) : "";
    String family = prefix + "/" + suffix;
    int number = Math.max(Integer.parseInt(digits), reached.getOrDefault(family, 0));
    String name;
    do {
      String next = Integer.toString(++number);
      name = prefix + "0".repeat(Math.max(0, digits.length() - next.length())) + next + suffix;
    } while (!taken.add(HostNames.key(name)));
    reached.put(family, number);
    return name;
  }
}
