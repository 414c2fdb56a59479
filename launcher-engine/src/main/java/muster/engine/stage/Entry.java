package muster.engine.stage;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A file or folder in a host's cache.
 *
 * <pre>
 * HASH/files/NAME   the content, under its own name
 * HASH/used         arrives last, and is touched at each use
 * </pre>
 */
record Entry(String hash, String name) {
  private static final int HASH_BYTES = 16;

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  static Entry of(MessageDigest digest, String name) {
    return new Entry(HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES), name);
  }

  String path() {
    return hash + "/files/" + name;
  }

  String marker() {
    return hash + "/used";
  }
}
