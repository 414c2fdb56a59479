package muster.runtime.probe;

import java.io.File;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import muster.runtime.agent.Daemons;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;

/**
 * A host as its ranks will find it. It is read in the agent, whose limits they inherit.
 *
 * @param sharedMemoryMebibytes free in /dev/shm, or -1 if nothing can be written there
 * @param addresses of the names that resolve here to IPv4; {@link #OWN_NAME} is the host's own
 */
public record Health(
    int openFiles, int lockedKibibytes, int sharedMemoryMebibytes, Map<String, String> addresses) {
  public static final int UNLIMITED = Integer.MAX_VALUE;
  public static final String OWN_NAME = "";

  private static final Duration TIME_TO_RESOLVE = Duration.ofSeconds(3);

  static Health examine(List<String> names) throws InterruptedException {
    File shm = new File("/dev/shm");
    return new Health(
        limit("Max open files", 1),
        limit("Max locked memory", 1 << 10),
        shm.canWrite() ? (int) Math.min(shm.getUsableSpace() >> 20, UNLIMITED) : -1,
        resolve(names));
  }

  static Health read(FieldReader in) {
    return new Health(in.number(), in.number(), in.number(), in.pairs());
  }

  void write(FieldWriter out) {
    out.number(openFiles).number(lockedKibibytes).number(sharedMemoryMebibytes).pairs(addresses);
  }

  private static int limit(String name, int unit) {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/self/limits"))) {
        if (!line.startsWith(name)) continue;
        String soft = line.substring(name.length()).strip().split(" ", 2)[0];
        if (soft.equals("unlimited")) break;
        return (int) Math.min(Long.parseLong(soft) / unit, UNLIMITED);
      }
    } catch (IOException notLinux) {
      // No limit is known.
    }
    return UNLIMITED;
  }

  /** A look-up cannot be interrupted, so each has a thread that may be left behind. */
  private static Map<String, String> resolve(List<String> names) throws InterruptedException {
    Map<String, String> addresses = new ConcurrentHashMap<>();
    List<Thread> lookUps = new ArrayList<>();
    lookUps.add(Daemons.start("resolve", () -> lookUp(OWN_NAME, addresses)));
    for (String name : names) lookUps.add(Daemons.start("resolve", () -> lookUp(name, addresses)));
    long deadline = System.nanoTime() + TIME_TO_RESOLVE.toNanos();
    for (Thread lookUp : lookUps) lookUp.join(Duration.ofNanos(deadline - System.nanoTime()));
    return Map.copyOf(addresses);
  }

  private static void lookUp(String name, Map<String, String> addresses) {
    try {
      if (name.equals(OWN_NAME)) {
        addresses.put(name, InetAddress.getLocalHost().getHostAddress());
        return;
      }
      for (InetAddress address : InetAddress.getAllByName(name)) {
        if (address instanceof Inet4Address) addresses.putIfAbsent(name, address.getHostAddress());
      }
    } catch (UnknownHostException unresolved) {
      // Its absence says so.
    }
  }
}
