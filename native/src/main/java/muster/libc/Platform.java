package muster.libc;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The systems whose constants and struct layouts these bindings know. */
public final class Platform {
  static final boolean X86_64 = System.getProperty("os.arch").equals("amd64");

  private Platform() {}

  static boolean isIntel() {
    try (InputStream processors = new FileInputStream("/proc/cpuinfo")) {
      return new String(processors.readNBytes(128), US_ASCII).contains("GenuineIntel");
    } catch (IOException hidden) {
      return false;
    }
  }

  public static boolean isSupported() {
    return System.getProperty("os.name").equals("Linux")
        && (X86_64 || System.getProperty("os.arch").equals("aarch64"));
  }
}
