package muster.transport.path;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.transport.Cidr;
import org.jspecify.annotations.Nullable;

/** Reads a host's verbs ports from sysfs, which needs neither the library nor any permission. */
public final class LivePorts {
  public static final File SYSFS = new File("/sys/class/infiniband");

  private static final int MEMBERSHIP_BIT = 0x8000;
  private static final int MOST_GIDS = 256;
  private static final int IPV4_MAPPED = 0xffff;

  private final File root;

  public LivePorts(File root) {
    this.root = root;
  }

  public boolean exist() {
    return !names(root).isEmpty();
  }

  /** The interfaces give each IPv4 GID its subnet. */
  public List<VerbsPort> list(List<Nic> nics) {
    List<VerbsPort> ports = new ArrayList<>();
    for (String device : names(root)) {
      for (String number : names(new File(root, device + "/ports"))) {
        ports.add(read(device, Integer.parseInt(number), nics));
      }
    }
    return ports;
  }

  /**
   * Where a port's table holds a partition, or -1. Two limited members cannot talk, so a full one
   * is preferred.
   */
  public int partitionIndex(VerbsPort port, int key) {
    if (key == 0) return 0;
    int limited = -1;
    for (int index = 0; ; index++) {
      String entry = text(folder(port.device(), port.number()), "pkeys/" + index);
      if (entry.isEmpty()) return limited;
      if (Integer.decode(entry) == (key | MEMBERSHIP_BIT)) return index;
      if (Integer.decode(entry) == (key & ~MEMBERSHIP_BIT)) limited = index;
    }
  }

  private VerbsPort read(String device, int number, List<Nic> nics) {
    File folder = folder(device, number);
    boolean roce = text(folder, "link_layer").equals("Ethernet");
    String rate = text(folder, "rate");
    int megabits =
        rate.contains(" ")
            ? (int) (1000 * Double.parseDouble(rate.substring(0, rate.indexOf(' '))))
            : 0;
    String lid = text(folder, "lid");
    List<Gid> gids = new ArrayList<>();
    int tableSize = Math.min(names(new File(folder, "gids")).size(), MOST_GIDS);
    for (int index = 0; index < tableSize; index++) {
      Gid gid = gid(folder, index, nics);
      if (gid != null) gids.add(gid);
    }
    return new VerbsPort(
        device,
        number,
        roce,
        problem(device, folder, roce),
        megabits,
        lid.isEmpty() ? 0 : Integer.decode(lid),
        gids,
        null);
  }

  private String problem(String device, File folder, boolean roce) {
    if (text(new File(root, device), "node_type").contains("RNIC")) {
      return "is iWARP, which is not supported";
    }
    String state = text(folder, "state");
    if (state.contains("ACTIVE")) return "";
    if (!roce && (state.contains("INIT") || state.contains("ARMED"))) {
      return "has a link but no subnet manager has activated it (start opensm)";
    }
    return text(folder, "phys_state").contains("Disabled")
        ? "is down (disabled)"
        : "is down (no link: check its cable)";
  }

  private static @Nullable Gid gid(File folder, int index, List<Nic> nics) {
    String digits = text(folder, "gids/" + index).replace(":", "");
    if (digits.length() != 32) return null;
    long high = Long.parseUnsignedLong(digits.substring(0, 16), 16);
    long low = Long.parseUnsignedLong(digits.substring(16), 16);
    if (low == 0) return null;
    Cidr ipv4 = null;
    if (high == 0 && low >>> Integer.SIZE == IPV4_MAPPED) {
      ipv4 = new Cidr((int) low, Integer.SIZE);
      for (Nic nic : nics) {
        if (nic.address().address() == (int) low) ipv4 = nic.address();
      }
    }
    return new Gid(
        index, high, low, text(folder, "gid_attrs/types/" + index).equals("RoCE v2"), ipv4);
  }

  private File folder(String device, int number) {
    return new File(root, device + "/ports/" + number);
  }

  private static List<String> names(File folder) {
    String[] names = folder.list();
    if (names == null) return List.of();
    Arrays.sort(names);
    return List.of(names);
  }

  private static String text(File folder, String name) {
    try {
      return Files.readString(new File(folder, name).toPath()).strip();
    } catch (IOException e) {
      return ""; // Drivers refuse to read what they do not have, such as an unused GID's type.
    }
  }
}
