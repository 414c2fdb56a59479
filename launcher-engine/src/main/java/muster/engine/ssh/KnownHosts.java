package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import muster.engine.host.PrivateFolders;

/**
 * The known_hosts format of sshd(8). JSch's own reader knows no wildcards in plain entries, and
 * rewrites the whole file to add one.
 */
final class KnownHosts {
  static final String REVOKED = "@revoked";
  static final String AUTHORITY = "@cert-authority";
  private static final String HASHED = "|1|";
  private static final int SALT_BYTES = 20;

  /** One line; {@code marker} is empty for a host's own key. */
  record Entry(String marker, PublicKey key, Path file, int line) {
    String place() {
      return file + ":" + line;
    }
  }

  private KnownHosts() {}

  /** The entries for a name, as "host" or "[host]:port". Damaged lines are passed over. */
  static List<Entry> find(List<Path> files, String name) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Path file : files) {
      if (!Files.exists(file)) continue;
      List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        parse(lines.get(i), name, file, i + 1).ifPresent(entries::add);
      }
    }
    return entries;
  }

  /** Adds a line in one write, leaving every byte before it as it is. */
  static synchronized void append(Path file, String name, PublicKey key, boolean hashed)
      throws IOException {
    PrivateFolders.create(file.toAbsolutePath().getParent());
    byte[] before = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    String separator = before.length == 0 || before[before.length - 1] == '\n' ? "" : "\n";
    byte[] salt = new byte[SALT_BYTES];
    new SecureRandom().nextBytes(salt);
    String host = hashed ? hash(salt, name) : name;
    Files.writeString(
        file, separator + host + " " + key.type() + " " + key.base64() + "\n", CREATE, APPEND);
  }

  private static Optional<Entry> parse(String line, String name, Path file, int number) {
    String[] fields = line.replace("\uFEFF", "").strip().split("[ \t]+", 5);
    int first = fields[0].startsWith("@") ? 1 : 0;
    if (fields[0].startsWith("#") || fields.length < first + 3 || !names(fields[first], name)) {
      return Optional.empty();
    }
    return PublicKey.parse(fields[first + 1], fields[first + 2])
        .map(key -> new Entry(first == 0 ? "" : fields[0], key, file, number));
  }

  private static boolean names(String hosts, String name) {
    if (!hosts.startsWith(HASHED)) return Wildcards.matchList(hosts.toLowerCase(Locale.ROOT), name);
    try {
      return hosts.equals(hash(Base64.getDecoder().decode(hosts.split("\\|", -1)[2]), name));
    } catch (IllegalArgumentException damaged) {
      return false;
    }
  }

  private static String hash(byte[] salt, String name) {
    try {
      Mac mac = Mac.getInstance("HmacSHA1");
      mac.init(new SecretKeySpec(salt, "HmacSHA1"));
      Base64.Encoder base64 = Base64.getEncoder();
      return HASHED
          + base64.encodeToString(salt)
          + "|"
          + base64.encodeToString(mac.doFinal(name.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new AssertionError("every Java has HmacSHA1", e);
    }
  }
}
