package muster.engine.discover;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import muster.engine.discover.LiveAdapter.Port;
import org.jspecify.annotations.Nullable;

/** Reads /sys/class/infiniband. */
final class LiveAdapters {
  private static final Pattern FIRST_PORT = Pattern.compile("([^/,]+)/ports/1/state");
  private static final Pattern RATE = Pattern.compile("([\\d.]+) Gb/sec \\((\\d+X) ?(\\w*)\\)");
  private static final int GUID_DIGITS = 16;

  /** By the PCI device's driver, where the RDMA driver is another. */
  private static final Map<String, String> DRIVERS =
      Map.of("ice", "irdma", "i40e", "irdma", "bnxt_en", "bnxt_re");

  private final Sysfs files;
  private final Sysfs net;
  private final List<LiveLink> links;

  private LiveAdapters(Sysfs files, Sysfs net, List<LiveLink> links) {
    this.files = files;
    this.net = net;
    this.links = links;
  }

  /** Leaves out iWARP and other devices that are neither InfiniBand nor RoCE. */
  static List<LiveAdapter> read(Sysfs files, Sysfs net, List<LiveLink> links) {
    LiveAdapters reader = new LiveAdapters(files, net, links);
    return files.paths().stream()
        .map(FIRST_PORT::matcher)
        .filter(Matcher::matches)
        .map(path -> path.group(1))
        .filter(name -> files.text(name + "/node_type").endsWith(": CA"))
        .map(reader::adapter)
        .toList();
  }

  private LiveAdapter adapter(String name) {
    List<Port> ports =
        IntStream.rangeClosed(1, Adapter.MAX_PORTS)
            .takeWhile(port -> !files.text(name + "/ports/" + port + "/state").isEmpty())
            .mapToObj(port -> port(name, port))
            .toList();
    String driver = driver(name);
    // QLogic's cards give their model as a board, and Mellanox's give a firmware id there.
    String model =
        files
            .text(name + (driver.equals("qib") ? "/board_id" : "/hca_type"))
            .replace("InfiniPath_", "");
    return new LiveAdapter(
        name, driver.isEmpty() ? null : driver, model.isEmpty() ? null : model, ports);
  }

  private String driver(String name) {
    if (!files.text(name + "/parent").isEmpty()) return "rxe";
    String module =
        files.variable(name + "/device/uevent", "DRIVER").replaceAll("^ib_|_core.*", "");
    return module.isEmpty()
        ? Adapter.driverIn(name).orElse("")
        : DRIVERS.getOrDefault(module, module);
  }

  private Port port(String adapter, int number) {
    String folder = adapter + "/ports/" + number + "/";
    boolean ethernet = files.text(folder + "link_layer").equals("Ethernet");
    boolean linked = files.text(folder + "phys_state").endsWith("LinkUp");
    String gid = files.text(folder + "gids/0").replace(":", "");
    int half = Math.max(0, gid.length() - GUID_DIGITS);
    List<String> own = files.lines(adapter + "/device/net");
    List<String> carried = ethernet ? roceLinks(adapter, folder) : ipoibLinks(gid.substring(half));
    if (carried.isEmpty()) {
      carried =
          own.stream()
              .filter(link -> net.text(link + "/dev_port").equals(Integer.toString(number - 1)))
              .toList();
    }
    return new Port(
        number,
        ethernet ? LinkKind.ETHERNET : LinkKind.INFINIBAND,
        linked,
        files.text(folder + "state").contains("ACTIVE"),
        linked ? rate(files.text(folder + "rate"), ethernet) : null,
        files.text(folder + "lid"),
        gid.substring(0, half) + " " + files.text(folder + "sm_lid"),
        carried,
        !ethernet || own.containsAll(carried));
  }

  private List<String> roceLinks(String adapter, String folder) {
    List<String> parent = files.lines(adapter + "/parent");
    return parent.isEmpty() ? files.lines(folder + "gid_attrs/ndevs/0") : parent;
  }

  /** An IPoIB interface's hardware address ends in its port's GUID. */
  private List<String> ipoibLinks(String guid) {
    return links.stream()
        .filter(link ->
            link.isIpoib()
                && !guid.isEmpty()
                && link.hardwareAddress().replace(":", "").endsWith(guid))
        .map(LiveLink::name)
        .toList();
  }

  /** Old kernels name no generation for SDR. */
  private static @Nullable Rate rate(String text, boolean ethernet) {
    Matcher rate = RATE.matcher(text);
    if (!rate.matches()) return null;
    String lanes = rate.group(2) + (rate.group(3).isEmpty() ? "SDR" : rate.group(3));
    return Rate.parse(ethernet ? rate.group(1) + "G" : lanes).orElse(null);
  }
}
