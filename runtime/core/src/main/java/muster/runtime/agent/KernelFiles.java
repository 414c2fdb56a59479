package muster.runtime.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The files of /proc and /sys, any of which may be absent, gone or another user's. */
final class KernelFiles {
  private KernelFiles() {}

  /** Empty if it cannot be read. */
  static String text(String path) {
    try (InputStream in = new FileInputStream(path)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
