package muster.engine.importing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.cluster.Rate;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads the topology that ibnetdiscover prints, which is also what ibsim reads. */
final class NetDiscoverFile {
  private static final Pattern NODE =
      Pattern.compile("(Switch|Ca|Hca|Rt) (\\d{1,3}) \"([^\"]++)\"(.*)");
  private static final Pattern NODE_START = Pattern.compile("(?:Switch|Ca|Hca|Rt) \\d+\\b");
  private static final Pattern PORT =
      Pattern.compile("\\[(\\d{1,3})\\][^\"]*+\"([^\"]++)\" ?\\[(\\d{1,3})\\]([^#]*+)(.*)");
  private static final Pattern PORT_REPORT =
      Pattern.compile("(?:CA|SW) \\d+ \\d+ 0x\\p{XDigit}{16} ");
  private static final Pattern DEVICE_ID = Pattern.compile("devid=0x(\\p{XDigit}{1,4})");
  private static final Pattern RATE = Pattern.compile(" (\\d{1,2}x[A-Z]DR(?:10)?)\\b");
  private static final String AGAIN = "save the output of ibnetdiscover again, whole";

  private final TextFile file;
  private final List<String> lines;
  private final Fabric fabric = new Fabric();
  private final Map<String, FabricNode> byId = new HashMap<>();
  private final Set<String> routers = new HashSet<>();

  private NetDiscoverFile(TextFile file) {
    this.file = file;
    lines = file.lines();
  }

  static boolean recognises(TextFile file) {
    return file.hasLineStarting(NODE) || file.hasLineStarting(PORT_REPORT);
  }

  static Fabric read(TextFile file) {
    if (!file.hasLineStarting(NODE)) {
      throw file.fault(
          "is a report of ports, from ibnetdiscover -p", "run ibnetdiscover without -p");
    }
    NetDiscoverFile reader = new NetDiscoverFile(file);
    reader.readNodes();
    reader.readLinks();
    return reader.fabric;
  }

  private void readNodes() {
    int deviceId = 0;
    for (int index = 0; index < lines.size(); index++) {
      Matcher device = DEVICE_ID.matcher(lines.get(index));
      if (device.lookingAt()) deviceId = Integer.parseInt(device.group(1), 16);
      if (!NODE_START.matcher(lines.get(index)).lookingAt()) continue;
      Matcher node = NODE.matcher(lines.get(index));
      if (!node.matches()) throw file.fault(index, "the node's line is cut short", AGAIN);
      String id = node.group(3);
      boolean isSwitch = node.group(1).equals("Switch");
      String description = quoted(node.group(4), id);
      FabricNode read = new FabricNode(id, isSwitch, description, 0, FabricNode.driverOf(deviceId));
      byId.put(id, read.withPort(read.port(node.group(2), file, index)));
      if (node.group(1).equals("Rt")) {
        routers.add(id);
      } else {
        fabric.put(byId.getOrDefault(id, read));
      }
    }
  }

  /** Other lines are headings, GUIDs, and the warnings that the tool prints as it goes. */
  private void readLinks() {
    FabricNode near = null;
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      Matcher node = NODE.matcher(line);
      if (node.matches()) near = byId.get(node.group(3));
      if (line.length() < 2 || line.charAt(0) != '[' || !Character.isDigit(line.charAt(1))) {
        continue;
      }
      Matcher port = PORT.matcher(line);
      if (!port.matches() || near == null) {
        throw file.fault(
            index, Words.shown(line) + " is not a link of a switch or an adapter", AGAIN);
      }
      FabricNode far = byId.get(port.group(2));
      if (far == null) {
        throw file.fault(
            index,
            "the link leads to " + Words.shown(port.group(2)) + ", which the file does not list",
            AGAIN);
      }
      if (routers.contains(near.guid()) || routers.contains(far.guid())) continue;
      fabric.link(
          near,
          near.port(port.group(1), file, index),
          far,
          far.port(port.group(3), file, index),
          rate(port.group(5)));
    }
  }

  private static @Nullable Rate rate(String comment) {
    Matcher rate = RATE.matcher(comment.substring(comment.lastIndexOf('"') + 1));
    return rate.find() ? Rate.parse(rate.group(1)).orElse(null) : null;
  }

  private static String quoted(String comment, String otherwise) {
    int open = comment.indexOf('"');
    int close = comment.lastIndexOf('"');
    return open < close ? comment.substring(open + 1, close) : otherwise;
  }
}
