package muster.transport.verbs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.libc.Errno;
import muster.libc.NativeException;
import muster.libc.verbs.Device;
import muster.libc.verbs.VerbsLibrary;
import muster.transport.param.Catalog;
import muster.transport.param.Parameters;
import muster.transport.path.LivePorts;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.path.VerbsPort;

/** Opens the adapters that have a port worth using, and says of every other port why it is not. */
public final class Adapters {
  private static final String DENIED =
      "may not be opened by this user (see /dev/infiniband/uverbs*)";

  private final LivePorts sysfs;
  private final int partitionKey;
  private final Map<String, Adapter> open = new HashMap<>();
  private final Map<String, String> problems = new HashMap<>();
  private final List<VerbsPort> ports = new ArrayList<>();

  public Adapters(LivePorts sysfs, List<Nic> nics, Parameters parameters) {
    this.sysfs = sysfs;
    partitionKey = (int) parameters.number(Catalog.VERBS_PKEY);
    PathChooser chooser = new PathChooser(parameters);
    for (VerbsPort port : sysfs.list(nics)) {
      boolean wanted = port.problem().isEmpty() && chooser.allows(port);
      ports.add(wanted ? port.withProblem(prepare(port)) : port);
    }
  }

  public List<VerbsPort> ports() {
    return ports;
  }

  public boolean isEmpty() {
    return open.isEmpty();
  }

  Adapter[] all() {
    return open.values().toArray(new Adapter[0]);
  }

  Adapter of(VerbsPort port) {
    return Objects.requireNonNull(open.get(port.device()));
  }

  int partitionIndex(VerbsPort port) {
    return sysfs.partitionIndex(port, partitionKey);
  }

  public void close() {
    for (Adapter adapter : all()) adapter.close();
  }

  private String prepare(VerbsPort port) {
    if (partitionIndex(port) < 0) {
      return "is not in partition 0x" + Integer.toHexString(partitionKey);
    }
    String problem = problems.get(port.device());
    if (problem == null) {
      problem = open(port.device());
      problems.put(port.device(), problem);
    }
    return problem;
  }

  private String open(String name) {
    VerbsLibrary library = VerbsLibrary.load().orElse(null);
    if (library == null) return "needs libibverbs, which is not installed";
    Device device = null;
    try {
      device = library.open(name).orElse(null);
      if (device == null) return whyNotListed();
      if (Adapter.suits(device.limits())) {
        open.put(name, new Adapter(name, device));
        return "";
      }
      device.close();
      return "has no shared receive queue, or too short a one";
    } catch (NativeException e) {
      if (device != null) device.close();
      return explain(e, device != null);
    }
  }

  private static String whyNotListed() {
    File[] files = new File("/dev/infiniband").listFiles((_, name) -> name.startsWith("uverbs"));
    if (files == null || files.length == 0) {
      return "has no device file in /dev/infiniband (load the ib_uverbs module)";
    }
    for (File file : files) {
      if (!file.canWrite()) return DENIED;
    }
    return "has no provider in libibverbs (install ibverbs-providers)";
  }

  private static String explain(NativeException e, boolean opened) {
    boolean denied = e.errno() == Errno.EACCES || e.errno() == Errno.EPERM;
    if (!opened && denied) return DENIED;
    if (denied || e.errno() == Errno.ENOMEM) {
      return "needs "
          + (Adapter.PINNED_BYTES >> 10)
          + " KiB of locked memory and more for its queues, but ulimit -l is "
          + lockedLimit();
    }
    return opened ? "cannot be set up: " + e.getMessage() : whyNotListed();
  }

  private static String lockedLimit() {
    try {
      for (String line : Files.readAllLines(Path.of("/proc/self/limits"))) {
        if (!line.startsWith("Max locked memory")) continue;
        String soft = line.split("\\s+", -1)[3];
        return soft.equals("unlimited") ? soft : String.valueOf(Long.parseLong(soft) >> 10);
      }
      return "unknown";
    } catch (IOException e) {
      return "unknown";
    }
  }
}
