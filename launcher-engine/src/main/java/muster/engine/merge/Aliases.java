package muster.engine.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;

/** The other names by which a file or a user may mean a drawn host. */
public final class Aliases {
  private final Map<String, Set<String>> byName = new HashMap<>();
  private final Map<String, Set<String>> byAddress = new HashMap<>();
  private final Map<String, Set<String>> byShortName = new HashMap<>();

  public Aliases(List<Host> hosts) {
    for (Host host : hosts) {
      note(byName, host.name(), host);
      shortName(host.name()).ifPresent(name -> note(byShortName, name, host));
      String address = host.login().address();
      // Behind a forwarded port or a jump host, the address means another machine from here.
      if (address != null && host.login().port() == null && host.login().jump() == null) {
        note(byAddress, address, host);
      }
    }
  }

  /** The drawn name of the one host that is meant: by name, by SSH address, or but for a domain. */
  public Optional<String> of(String name) {
    return only(byName, name)
        .or(() -> only(byAddress, name))
        .or(() -> only(byShortName, name))
        .or(() -> shortName(name).flatMap(bare -> only(byName, bare)));
  }

  private static Optional<String> shortName(String name) {
    int dot = name.indexOf('.');
    boolean hasDomain = dot > 0 && Character.isLetter(name.charAt(name.length() - 1));
    return hasDomain ? Optional.of(name.substring(0, dot)) : Optional.empty();
  }

  private static void note(Map<String, Set<String>> index, String alias, Host host) {
    index.computeIfAbsent(HostNames.key(alias), _ -> new HashSet<>()).add(host.name());
  }

  private static Optional<String> only(Map<String, Set<String>> index, String alias) {
    Set<String> names = index.getOrDefault(HostNames.key(alias), Set.of());
    return names.size() == 1 ? names.stream().findFirst() : Optional.empty();
  }
}
