package muster.engine.stage;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import muster.engine.host.Exchange;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.ShellProcess;
import org.jspecify.annotations.Nullable;

/**
 * What probe.sh found on a host, in one round trip.
 *
 * @param hashes of the entries asked about that the cache holds
 */
record Probe(String cache, Map<String, String> facts, Set<String> hashes) {
  /** Start-up files on a busy shared home can be slow. */
  private static final Duration DEADLINE = Duration.ofSeconds(60);

  static Probe of(HostShell shell, String host, @Nullable String java, Collection<Entry> wanted)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(Scripts.nonce(), Objects.toString(java, "")));
    wanted.forEach(entry -> arguments.add(entry.path()));
    Exchange probe = Exchange.run(shell, Scripts.command("probe.sh", arguments), DEADLINE);
    Map<String, String> facts = new HashMap<>();
    Set<String> hashes = new HashSet<>();
    for (String line : probe.out().lines().toList()) {
      String[] fact = line.split(" ", 2);
      if (fact.length < 2) continue;
      facts.put(fact[0], fact[1]);
      if (fact[0].equals("have")) hashes.add(fact[1]);
    }
    if (probe.status() == ShellProcess.LOST && probe.err().isBlank()) {
      throw new IOException("the connection was lost");
    }
    String cache = facts.get("cache");
    if (cache == null) {
      throw HostFindings.error(
          "no-shell",
          host,
          ("accepted the login but ran no command\n" + probe.complaint()).strip(),
          "see that ssh HOST /bin/sh -c true works; the account needs a shell");
    }
    if (probe.status() != 0) throw Upload.cannotWrite(host, cache, probe);
    return new Probe(cache, facts, hashes);
  }

  Optional<String> fact(String key) {
    return Optional.ofNullable(facts.get(key));
  }

  boolean has(Entry entry) {
    return hashes.contains(entry.hash());
  }

  String pathOf(Entry entry) {
    return cache + "/" + entry.path();
  }
}
