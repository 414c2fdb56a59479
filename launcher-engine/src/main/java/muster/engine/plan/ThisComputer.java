package muster.engine.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.engine.cluster.HostNames;
import muster.runtime.control.RawText;

/** What planning needs to know of the computer that Muster runs on. */
public record ThisComputer(String name, int cores, Map<String, String> environment) {
  private static final List<String> LOOPBACK = List.of("localhost", "127.0.0.1", "::1");

  public static ThisComputer current() {
    Map<String, String> environment = rawEnvironment();
    return new ThisComputer(
        ownName(environment), Runtime.getRuntime().availableProcessors(), environment);
  }

  /** True for localhost, and for its own name with or without its domain. */
  public boolean isCalled(String host) {
    String key = HostNames.key(host);
    String own = HostNames.key(name);
    return LOOPBACK.contains(key)
        || own.equals(key)
        || (!key.contains(".") && own.startsWith(key + "."));
  }

  /** The JVM's own copy has lost any byte that the locale could not decode. */
  private static Map<String, String> rawEnvironment() {
    Map<String, String> variables = new HashMap<>(System.getenv());
    for (String entry : RawText.words(Path.of("/proc/self/environ"))) {
      int sign = entry.indexOf('=');
      if (sign > 0) variables.replace(entry.substring(0, sign), entry.substring(sign + 1));
    }
    return variables;
  }

  /** Not InetAddress.getLocalHost, which asks a name server. */
  private static String ownName(Map<String, String> environment) {
    String name;
    try {
      name = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    } catch (IOException notLinux) {
      name = environment.getOrDefault("COMPUTERNAME", environment.getOrDefault("HOSTNAME", ""));
    }
    return HostNames.isValid(name) ? name : "localhost";
  }
}
