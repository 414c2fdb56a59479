package muster.engine.ssh;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the user has unlocked or typed, kept in memory alone, for the logins of one connector. */
final class Secrets {
  /** Before .org or .co.uk the first label is a domain, and its neighbours may be anybody's. */
  private static final Pattern PUBLIC_SUFFIX =
      Pattern.compile(
          "\\.(?!(local|lan|internal|cluster)$)[^.]+|\\.(ac|co|com|edu|gov|net|org)\\.[a-z]{2}");

  private final Map<KeyVersion, KeyFile> keyFiles = new ConcurrentHashMap<>();
  private final Map<List<String>, SharedPassword> passwords = new ConcurrentHashMap<>();

  /** The password of a family of hosts. */
  static final class SharedPassword {
    /** Set only after a host has accepted it, so that a typing error is not tried everywhere. */
    volatile @Nullable String proved;

    volatile @Nullable Long refusedNanos;
  }

  private record KeyVersion(Path path, long modifiedMillis) {}

  KeyFile keyFile(Path path) {
    return keyFiles.computeIfAbsent(
        new KeyVersion(path, path.toFile().lastModified()), _ -> new KeyFile(path));
  }

  /** A password goes only to the same user on like-named hosts that are reached the same way. */
  SharedPassword password(HostSettings host) {
    List<String> family =
        List.of(
            host.user(),
            familyOf(host.hostName()),
            Integer.toString(host.port()),
            host.value("proxyjump").orElse(""),
            host.value("proxycommand").orElse(""));
    return passwords.computeIfAbsent(family, _ -> new SharedPassword());
  }

  /** A name without the numbers of its first label, or an address without its last part. */
  static String familyOf(String hostName) {
    if (hostName.matches("[\\d.]+|.*:.*")) return hostName.replaceFirst("\\w+$", "#");
    int end = (hostName + ".").indexOf('.');
    if (PUBLIC_SUFFIX.matcher(hostName.substring(end)).matches()) return hostName;
    return hostName.substring(0, end).replaceAll("\\d+", "#") + hostName.substring(end);
  }

  void forget() {
    keyFiles.values().forEach(KeyFile::forget);
    keyFiles.clear();
    passwords.clear();
  }
}
