package muster.transport.tcp;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * Shows knowledge of the job's secret without revealing it.
 *
 * <p>A proof is SHA-256 of the secret and a transcript. Transcripts have one fixed length, so none
 * extends another, and the JDK's HMAC, which is slow to load, would add nothing.
 */
public final class Proofs {
  public static final int BYTES = 32;

  private final byte[] secret;
  private final MessageDigest sha256;

  public Proofs(String secret) {
    this.secret = secret.getBytes(StandardCharsets.UTF_8);
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  public byte[] prove(boolean asDialer, byte[] hello, byte[] challenge) {
    sha256.update(secret);
    sha256.update((byte) (asDialer ? 1 : 0));
    sha256.update(hello);
    return sha256.digest(challenge);
  }

  public static byte[] randomBytes(int count) {
    try (InputStream random = new FileInputStream("/dev/urandom")) {
      byte[] bytes = new byte[count];
      if (random.readNBytes(bytes, 0, count) < count) throw new IOException("/dev/urandom ended");
      return bytes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
