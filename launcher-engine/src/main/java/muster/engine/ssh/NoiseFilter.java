package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Drops what a login shell prints before a marker. If the marker never comes, the shell never ran
 * the command, and the end of what it printed is passed on as the reason.
 */
final class NoiseFilter extends OutputStream {
  private static final int KEPT_CHARS = 2048;

  private final String marker;
  private final OutputStream out;
  private final OutputStream reasons;
  private final Runnable onClose;
  private String noise = "";
  private volatile boolean passing;

  NoiseFilter(String marker, OutputStream out, OutputStream reasons, Runnable onClose) {
    this.marker = marker;
    this.out = out;
    this.reasons = reasons;
    this.onClose = onClose;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (passing) {
      out.write(bytes, offset, length);
      return;
    }
    // In this character set a char is a byte.
    String seen = noise + new String(bytes, offset, length, ISO_8859_1);
    int at = seen.indexOf(marker);
    if (at < 0) {
      noise = seen.substring(Math.max(0, seen.length() - KEPT_CHARS));
    } else {
      passing = true;
      out.write(seen.substring(at + marker.length()).getBytes(ISO_8859_1));
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      if (!passing) reasons.write(noise.getBytes(ISO_8859_1));
    } finally {
      onClose.run();
    }
  }
}
