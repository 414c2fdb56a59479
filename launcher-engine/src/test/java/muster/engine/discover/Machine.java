package muster.engine.discover;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.engine.cluster.Host;
import muster.engine.merge.Found;

/**
 * Makes up what survey.sh would print on hardware that the tests lack, with an ip that has no -j.
 */
final class Machine {
  static final String UP = "UP,LOWER_UP";
  static final String DOWN = "NO-CARRIER,UP";

  private final String name;
  private final Map<String, StringBuilder> sections = new LinkedHashMap<>();

  Machine(String name) {
    this.name = name;
    line("cores", "0,2\n1,3\n0,2\n1,3").line("cpus", "4");
  }

  /** A node of the six-host example. */
  static Machine node(int number) {
    return new Machine("node" + number)
        .link("eth0", UP, "master bond0", "bond_slave")
        .link("eth1", UP, "master bond0", "bond_slave")
        .link("bond0", UP, "", "bond", "192.168.1." + number + "/24")
        .line("net", "./bond0/bonding/mode:802.3ad 4")
        .infiniband("qib0", 1, true, number)
        .ipoib("ib0", 1, "10.1.0." + number + "/24");
  }

  static Found found(Machine... machines) {
    Map<Host, Survey> surveys = new LinkedHashMap<>();
    for (Machine machine : machines) surveys.put(Host.named(machine.name), machine.survey());
    return new Found(List.of(new Surveys(surveys)), List.of());
  }

  Machine port(String link, String... addresses) {
    return link(link, UP, "", "", addresses);
  }

  Machine link(String link, String flags, String master, String details, String... addresses) {
    line(
        "links",
        "2: %s: <%s> mtu 1500 qdisc mq %s state UP\\    link/ether 02:00:00:00:00:01 brd ff promiscuity 0 \\    %s "
            .formatted(link, flags, master, details));
    for (String address : addresses) address(link.replaceFirst("@.*", ""), address);
    return this;
  }

  Machine ipoib(String link, int port, String address) {
    line(
        "links",
        "3: %s: <%s> mtu 2044 qdisc mq state UP\\    link/infiniband 80:00:00:48:fe:80:00:00:00:00:00:00:00:02:c9:03:00:00:00:0%d brd 00"
            .formatted(link, UP, port));
    return address(link, address);
  }

  Machine infiniband(String adapter, int port, boolean up, int lid) {
    String folder = "./" + adapter + "/ports/" + port + "/";
    if (port == 1) line("infiniband", "./" + adapter + "/node_type:1: CA");
    return line("infiniband", folder + (up ? "state:4: ACTIVE" : "state:1: DOWN"))
        .line("infiniband", folder + (up ? "phys_state:5: LinkUp" : "phys_state:2: Polling"))
        .line("infiniband", folder + (up ? "rate:40 Gb/sec (4X QDR)" : "rate:10 Gb/sec (4X)"))
        .line("infiniband", folder + "lid:0x" + lid)
        .line("infiniband", folder + "sm_lid:0x1")
        .line("infiniband", folder + "gids/0:fe80:0000:0000:0000:0002:c903:0000:000" + port);
  }

  Machine line(String section, String text) {
    sections
        .computeIfAbsent(section, _ -> new StringBuilder("== " + section + "\n"))
        .append(text)
        .append('\n');
    return this;
  }

  Survey survey() {
    return Survey.parse(String.join("", sections.values()));
  }

  private Machine address(String link, String address) {
    return line(
        "addresses",
        "2: %s    inet %s scope global %s\\  valid_lft forever".formatted(link, address, link));
  }
}
