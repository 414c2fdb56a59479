package muster.runtime.dynamic;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import muster.runtime.MpiError;
import muster.transport.guest.Address;

/** A port's addresses and key, as one word that a shell, a file or a message can carry. */
final class PortName {
  private static final String PREFIX = "muster:";

  private PortName() {}

  static String of(Address address) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      address.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  /** Without the line end of a file, or the padding of a buffer, that it came in. */
  static String clean(String name) {
    return MpiError.given(name, "the port").replace('\uFEFF', ' ').trim();
  }

  static Address parse(String name) {
    String word = clean(name);
    if (!word.startsWith(PREFIX)) throw malformed();
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(word.substring(PREFIX.length()));
      return Address.read(new DataInputStream(new ByteArrayInputStream(bytes)));
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      throw malformed();
    }
  }

  private static MpiError malformed() {
    return new MpiError(MpiError.Kind.PORT, "the port is not a whole name as openPort gives it");
  }
}
