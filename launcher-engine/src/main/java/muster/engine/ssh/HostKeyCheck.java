package muster.engine.ssh;

import com.jcraft.jsch.HostKey;
import com.jcraft.jsch.HostKeyRepository;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.UserInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.check.FindingException;
import muster.engine.ssh.KnownHosts.Entry;
import muster.engine.text.ShellWords;

/** Decides whether one host is who it claims to be. JSch is told only of keys that pass. */
final class HostKeyCheck implements HostKeyRepository {
  private static final Set<String> ACCEPTS_NEW = Set.of("accept-new", "no", "off", "false");

  private final HostSettings host;
  private final Turn turn;
  private final Runnable onPassed;
  private final String name;
  private final List<Entry> entries;
  private final List<Entry> entriesWithoutPort;

  HostKeyCheck(HostSettings host, Turn turn, Runnable onPassed) {
    this.host = host;
    this.turn = turn;
    this.onPassed = onPassed;
    Optional<String> alias = host.value("hostkeyalias");
    boolean hasPort = alias.isEmpty() && host.port() != HostSettings.DEFAULT_PORT;
    String plain = alias.orElse(host.hostName()).toLowerCase(Locale.ROOT);
    name = hasPort ? "[" + plain + "]:" + host.port() : plain;
    entries = find(name);
    // As ssh does, take a key that is known without the port, but hold no other one against it.
    entriesWithoutPort = hasPort && marked(entries, "").isEmpty() ? find(plain) : List.of();
  }

  /** Puts first what can be verified, so that a host with several keys shows a known one. */
  List<String> prefer(List<String> algorithms) {
    boolean hasAuthority = !marked(all(), KnownHosts.AUTHORITY).isEmpty();
    List<Entry> known = marked(all(), "");
    return algorithms.stream()
        .filter(algorithm -> hasAuthority || !PublicKey.isCertificate(algorithm))
        .sorted(
            Comparator.comparing(algorithm ->
                !PublicKey.isCertificate(algorithm)
                    && known.stream().noneMatch(entry -> entry.key().signsWith(algorithm))))
        .toList();
  }

  @Override
  public int check(String ignoredName, byte[] blob) {
    PublicKey key = PublicKey.of(blob);
    for (Entry revoked : marked(all(), KnownHosts.REVOKED)) {
      if (revoked.key().equals(key)) throw new LoginStopped(revoked(host, revoked.place()));
    }
    if (!holds(entriesWithoutPort, key) && !isKnown(entries, key)) admit(key);
    onPassed.run();
    return OK;
  }

  static FindingException revoked(HostSettings host, String place) {
    return host.error(
        "host-key-revoked",
        "showed a host key that is revoked in " + place,
        "do not log in; ask the administrator to give the host a new key");
  }

  private boolean isKnown(List<Entry> candidates, PublicKey key) {
    if (holds(candidates, key)) return true;
    List<Entry> others = marked(candidates, "");
    if (others.isEmpty()) return false;
    Entry old =
        others.stream()
            .filter(entry -> entry.key().type().equals(key.type()))
            .findFirst()
            .orElse(others.getFirst());
    throw new LoginStopped(
        host.error(
            "host-key-changed",
            "showed a host key other than the one in %s\nit is now %s %s: either the host was reinstalled, or someone is intercepting the connection"
                .formatted(old.place(), key.type(), key.fingerprint()),
            "if the administrator confirms the new key, forget the old one: "
                + ShellWords.join(List.of("ssh-keygen", "-f", old.file().toString(), "-R", name))));
  }

  private void admit(PublicKey key) {
    String policy = host.value("stricthostkeychecking").orElse("ask").toLowerCase(Locale.ROOT);
    if (host.flag("stricthostkeychecking", false)) {
      throw unknown("StrictHostKeyChecking forbids asking", "add the key to your known_hosts");
    }
    if (ACCEPTS_NEW.contains(policy)) {
      remember(key);
    } else if (!turn.canAsk()) {
      throw unknown(
          "there is no terminal to ask on, or BatchMode is set",
          "log in once with ssh and check the key, or set StrictHostKeyChecking accept-new");
    } else if (!turn.ask(prompter -> confirm(prompter, key))) {
      throw unknown("the key was not accepted", "check its fingerprint with the administrator");
    }
  }

  private boolean confirm(Prompter prompter, PublicKey key) throws InterruptedException {
    // Another name for this host may have been asked about while this login waited its turn.
    if (isKnown(find(name), key)) return true;
    Path file = host.userKnownHosts().stream().findFirst().orElse(Path.of("/dev/null"));
    if (!prompter.confirmHostKey(name, key.type(), key.fingerprint(), file)) return false;
    remember(key);
    return true;
  }

  private void remember(PublicKey key) {
    if (host.userKnownHosts().isEmpty()) return;
    try {
      KnownHosts.append(
          host.userKnownHosts().getFirst(), name, key, host.flag("hashknownhosts", false));
    } catch (IOException readOnly) {
      // As with ssh, the accepted login goes on, and the next one asks again.
    }
  }

  private LoginStopped unknown(String why, String fix) {
    return new LoginStopped(
        host.error("host-key-unknown", "showed a host key that is not known, and " + why, fix));
  }

  private List<Entry> find(String wanted) {
    List<Path> files = new ArrayList<>(host.userKnownHosts());
    files.addAll(host.globalKnownHosts());
    try {
      return KnownHosts.find(files, wanted);
    } catch (IOException e) {
      throw host.error(
          "ssh-config",
          "cannot be verified: a known_hosts file cannot be read: " + e.getMessage(),
          "make the file readable");
    }
  }

  private List<Entry> all() {
    return Stream.concat(entries.stream(), entriesWithoutPort.stream()).toList();
  }

  private static boolean holds(List<Entry> entries, PublicKey key) {
    return marked(entries, "").stream().anyMatch(entry -> entry.key().equals(key));
  }

  private static List<Entry> marked(List<Entry> entries, String marker) {
    return entries.stream().filter(entry -> entry.marker().equals(marker)).toList();
  }

  /** The authorities and revocations, by which JSch verifies a host certificate. */
  @Override
  public HostKey[] getHostKey() {
    List<HostKey> keys = new ArrayList<>();
    for (Entry entry : all()) {
      try {
        keys.add(new HostKey(entry.marker(), "*", HostKey.GUESS, entry.key().blob(), ""));
      } catch (JSchException unknownType) {
        // Then it cannot have signed anything that JSch would accept.
      }
    }
    return keys.toArray(HostKey[]::new);
  }

  @Override
  public HostKey[] getHostKey(String ignoredName, String type) {
    return new HostKey[0];
  }

  @Override
  public String getKnownHostsRepositoryID() {
    return name;
  }

  @Override
  public void add(HostKey key, UserInfo user) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void remove(String ignoredName, String type) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void remove(String ignoredName, String type, byte[] key) {
    throw new UnsupportedOperationException();
  }
}
