package muster.engine.stage;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a Java runtime is built for, or what a host is.
 *
 * @param libc "glibc", with a version for a host; "musl"; or empty where it is not known
 */
record Platform(String system, String cpu, String libc) {
  private static final Pattern GLIBC_2 = Pattern.compile("glibc 2\\.(\\d{1,3}).*");

  /** No build of Java 25 runs on less. One that needs more fails its trial run on the host. */
  private static final int OLDEST_GLIBC_MINOR = 17;

  Platform {
    system = system.equals("Darwin") || system.equals("Mac OS X") ? "macOS" : system;
    cpu =
        switch (cpu.toLowerCase(Locale.ROOT)) {
          case "amd64" -> "x86_64";
          case "arm64" -> "aarch64";
          default -> cpu;
        };
  }

  static Platform of(Probe host) {
    String[] uname = host.fact("platform").orElse("unknown").split(" ", 2);
    return new Platform(uname[0], uname[uname.length - 1], host.fact("libc").orElse(""));
  }

  /** Why a runtime for this platform would not run on that host. */
  Optional<String> misfit(Platform host) {
    if (!system.equals(host.system) || !cpu.equals(host.cpu)) {
      return Optional.of(
          "it is for %s on %s, not %s on %s".formatted(system, cpu, host.system, host.cpu));
    }
    if (!host.libc.isEmpty() && !host.libc.startsWith(libc)) {
      return Optional.of("it needs " + libc + ", not " + host.libc);
    }
    Matcher glibc = GLIBC_2.matcher(host.libc);
    if (glibc.matches() && Integer.parseInt(glibc.group(1)) < OLDEST_GLIBC_MINOR) {
      return Optional.of("it needs glibc 2." + OLDEST_GLIBC_MINOR + " or later, not " + host.libc);
    }
    return Optional.empty();
  }
}
