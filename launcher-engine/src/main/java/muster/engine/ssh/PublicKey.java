package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;

/** A public key or a certificate in SSH's wire form (RFC 4253, 6.6), held as Base64. */
record PublicKey(String base64) {
  private static final String CERTIFICATE = "-cert-v01@openssh.com";

  static PublicKey of(byte[] blob) {
    return new PublicKey(Base64.getEncoder().encodeToString(blob));
  }

  /** Empty unless the text is a key of the declared type. */
  static Optional<PublicKey> parse(String type, String base64) {
    try {
      return Optional.of(of(Base64.getDecoder().decode(base64))).filter(k -> k.type().equals(type));
    } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
  }

  /** The key in a .pub file, if there is such a file. */
  static Optional<PublicKey> read(Path file) {
    try {
      String[] fields = Files.readString(file, ISO_8859_1).strip().split("\\s+", 3);
      return fields.length < 2 ? Optional.empty() : parse(fields[0], fields[1]);
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  static boolean isCertificate(String algorithm) {
    return algorithm.endsWith(CERTIFICATE);
  }

  /** The algorithm that signs for a certificate algorithm; any other is itself. */
  static String signerOf(String algorithm) {
    return algorithm.replace(CERTIFICATE, algorithm.startsWith("sk-") ? "@openssh.com" : "");
  }

  byte[] blob() {
    return Base64.getDecoder().decode(base64);
  }

  String type() {
    byte[] blob = blob();
    return new String(blob, Integer.BYTES, endOfField(blob, 0) - Integer.BYTES, ISO_8859_1);
  }

  /** Whether this key makes signatures of that algorithm. */
  boolean signsWith(String algorithm) {
    return type().equals(algorithm.startsWith("rsa-sha2-") ? "ssh-rsa" : algorithm);
  }

  /** A certificate holds its type, a nonce, and then the fields of the key that it is for. */
  boolean certifies(PublicKey key) {
    if (!isCertificate(type()) || !signerOf(type()).equals(key.type())) return false;
    byte[] certificate = blob();
    byte[] plain = key.blob();
    try {
      int from = endOfField(certificate, endOfField(certificate, 0));
      int fields = endOfField(plain, 0);
      return Arrays.equals(
          certificate, from, from + plain.length - fields, plain, fields, plain.length);
    } catch (IndexOutOfBoundsException damaged) {
      return false;
    }
  }

  /** As ssh-keygen -l prints it. */
  String fingerprint() {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(blob());
      return "SHA256:" + Base64.getEncoder().withoutPadding().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  private static int endOfField(byte[] blob, int start) {
    return start + Integer.BYTES + ByteBuffer.wrap(blob).getInt(start);
  }
}
