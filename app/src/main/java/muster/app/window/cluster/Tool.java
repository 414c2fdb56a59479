package muster.app.window.cluster;

import java.util.Collection;
import muster.engine.cluster.LinkKind;
import muster.engine.edit.Devices;
import muster.engine.edit.Parts;
import muster.engine.project.Project;
import muster.engine.text.Words;
import org.kordamp.ikonli.feather.Feather;

/** What the palette offers: devices for the drawing, and parts for hosts. */
enum Tool {
  HOST("Host", Feather.SERVER),
  ETHERNET_SWITCH("Ethernet Switch", Feather.SHUFFLE),
  INFINIBAND_SWITCH("InfiniBand Switch", Feather.SHUFFLE),
  MYRINET_SWITCH("Myrinet Switch", Feather.SHUFFLE),
  ETHERNET_PORT("Ethernet Port", Feather.DISC),
  BONDED_PAIR("Bonded Pair", Feather.GIT_MERGE),
  BRIDGE("Host-Only Bridge", Feather.BOX),
  INFINIBAND_CARD("InfiniBand Card", Feather.CPU),
  ROCE_CARD("RoCE Card", Feather.CPU),
  MYRINET_CARD("Myrinet Card", Feather.CPU);

  private final String title;
  private final Feather icon;

  Tool(String title, Feather icon) {
    this.title = title;
    this.icon = icon;
  }

  static Tool switchOf(LinkKind kind) {
    return switch (kind) {
      case ETHERNET -> ETHERNET_SWITCH;
      case INFINIBAND -> INFINIBAND_SWITCH;
      case MYRINET -> MYRINET_SWITCH;
    };
  }

  String title() {
    return title;
  }

  Feather icon() {
    return icon;
  }

  String id() {
    return "add-" + Words.of(this).replace('_', '-');
  }

  boolean isPart() {
    return compareTo(ETHERNET_PORT) >= 0;
  }

  /** Only parts look at {@code hosts}. */
  Project addTo(Project project, Collection<String> hosts) {
    return switch (this) {
      case HOST -> Devices.addHost(project);
      case ETHERNET_SWITCH -> Devices.addSwitch(project, LinkKind.ETHERNET);
      case INFINIBAND_SWITCH -> Devices.addSwitch(project, LinkKind.INFINIBAND);
      case MYRINET_SWITCH -> Devices.addSwitch(project, LinkKind.MYRINET);
      case ETHERNET_PORT -> Parts.addPort(project, hosts);
      case BONDED_PAIR -> Parts.addBondedPair(project, hosts);
      case BRIDGE -> Parts.addBridge(project, hosts);
      case INFINIBAND_CARD ->
          Parts.addCard(project, hosts, Parts.usualCard(project, LinkKind.INFINIBAND));
      case ROCE_CARD -> Parts.addCard(project, hosts, Parts.usualCard(project, LinkKind.ETHERNET));
      case MYRINET_CARD ->
          Parts.addCard(project, hosts, Parts.usualCard(project, LinkKind.MYRINET));
    };
  }
}
