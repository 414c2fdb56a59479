package muster.engine.discover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code ip -o link} and {@code ip -o addr}, with sysfs for what an old ip leaves out. */
final class IpText {
  private static final Pattern LINK =
      Pattern.compile("\\d+: ([^\\s:@]+)(?:@(\\S+))?: <([^>]*)>(.*)");
  private static final Pattern ADDRESS =
      Pattern.compile("\\d+: (\\S+)\\s+inet6? ([^\\s/]+)(?: peer [^\\s/]+)?(/\\d+)(.*)");
  private static final Pattern MTU = Pattern.compile(" mtu (\\d{1,9}) ");
  private static final Pattern MASTER = Pattern.compile(" master (\\S+)");
  private static final Pattern TYPE = Pattern.compile(" link/(\\S+)");
  private static final Pattern HARDWARE = Pattern.compile(" link/\\S+ ([\\p{XDigit}:]+)");
  private static final Pattern SCOPE = Pattern.compile(" scope (\\S+)");
  private static final Pattern VLAN = Pattern.compile(" vlan (?:protocol \\S+ )?id (\\d{1,4})");

  /** Each further line of the usual form follows a backslash. The kind begins one of them. */
  private static final Pattern KIND =
      Pattern.compile(
          "\\\\\\s+(bond|team|bridge|vlan|macvlan|ipvlan|veth|dummy|tun|vxlan|ipoib|wireguard|openvswitch|sit|ipip|gre|gretap|ip6tnl)(?!\\S)");

  private IpText() {}

  static List<LiveLink> read(List<String> links, List<String> addressLines, Sysfs net) {
    Map<String, List<String>> addresses = new HashMap<>();
    for (String line : addressLines) {
      Matcher found = ADDRESS.matcher(line);
      if (!found.matches()) continue;
      String address = found.group(2) + found.group(3);
      if (LiveLink.isLasting(
          address, first(SCOPE, found.group(4)), found.group(4).contains(" temporary"))) {
        addresses.computeIfAbsent(found.group(1), _ -> new ArrayList<>()).add(address);
      }
    }
    return links.stream()
        .map(LINK::matcher)
        .filter(Matcher::matches)
        .map(link -> link(link, addresses, net))
        .toList();
  }

  private static LiveLink link(Matcher link, Map<String, List<String>> addresses, Sysfs net) {
    String name = link.group(1);
    String rest = link.group(4);
    String lower = Objects.toString(link.group(2), "");
    String mode = net.text(name + "/bonding/mode").replaceFirst(" \\d$", "");
    String vlan = first(VLAN, rest);
    String mtu = first(MTU, rest);
    return new LiveLink(
        name,
        mode.isEmpty() ? kind(rest, net.variable(name + "/uevent", "DEVTYPE"), lower) : "bond",
        first(TYPE, rest),
        first(HARDWARE, rest),
        List.of(link.group(3).split(",", -1)),
        mtu.isEmpty() ? 0 : Integer.parseInt(mtu),
        addresses.getOrDefault(name, List.of()),
        first(MASTER, rest),
        lower.matches("if\\d+|NONE") ? "" : lower,
        mode,
        vlan.isEmpty() ? null : Integer.valueOf(vlan),
        net.speedOf(name));
  }

  /**
   * With no details at all, what is tied to another interface and is no VLAN is taken for a veth.
   */
  private static String kind(String details, String deviceType, String lower) {
    String kind = first(KIND, details);
    if (!kind.isEmpty()) return kind;
    if (deviceType.equals("bridge") || deviceType.equals("vlan")) return deviceType;
    return lower.isEmpty() ? "" : "veth";
  }

  private static String first(Pattern pattern, String text) {
    Matcher found = pattern.matcher(text);
    return found.find() ? found.group(1) : "";
  }
}
