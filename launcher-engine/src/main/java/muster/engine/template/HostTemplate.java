package muster.engine.template;

import static muster.engine.template.TemplateException.blaming;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.BondMode;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Rate;
import muster.engine.cluster.Switch;
import muster.engine.edit.AdapterEdits;
import muster.engine.job.Job;
import muster.engine.template.TemplateException.Part;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** What each of a batch of new hosts has, and where it is cabled. */
public record HostTemplate(@Nullable Integer slots, Ethernet ethernet, @Nullable Fabric fabric) {
  /**
   * How the hosts join a network. An empty part is left out.
   *
   * @param firstAddress as in {@code 10.1.0.1/24}
   * @param switchName of a drawn switch, or else of a new one
   */
  public record Attachment(String firstAddress, String switchName) {}

  /** With no bond, only the first port is cabled and has an address. */
  public record Ethernet(
      int ports, @Nullable Rate rate, @Nullable BondMode bond, Attachment attachment) {}

  /** A card, whose first port is cabled and has the address. */
  public record Fabric(Adapter card, Attachment attachment) {}

  /** The names in {@code head node[01-64]}, or an IllegalArgumentException that says why not. */
  public static List<String> expand(String typed) {
    List<String> names = Ranges.expand(typed.strip().replaceAll("[,\\s]+", ","), Job.MAX_HOSTS);
    if (names.isEmpty()) throw new IllegalArgumentException("give names, like head,node[01-16]");
    for (String name : names) {
      if (!HostNames.isValid(name)) {
        throw new IllegalArgumentException(
            Words.shown(name) + " is not a host name; " + HostNames.ADVICE);
      }
    }
    return names;
  }

  /** The drawing with the hosts added, or a {@link TemplateException}. */
  public Cluster addTo(Cluster drawn, String names) {
    var batch = new Batch(drawn, names);
    List<HostInterface> interfaces = new ArrayList<>();
    if (ethernet.ports() > 0) interfaces.addAll(ethernetPorts(batch));
    if (fabric != null) interfaces.addAll(overCard(batch, fabric));
    List<Adapter> adapters = fabric == null ? List.of() : List.of(fabric.card());
    return batch.stamp(new Host("", slots, interfaces, adapters, Login.DEFAULT));
  }

  private List<HostInterface> ethernetPorts(Batch batch) {
    List<String> ports = IntStream.range(0, ethernet.ports()).mapToObj(n -> "eth" + n).toList();
    List<HostInterface> all = new ArrayList<>();
    ports.forEach(port -> all.add(HostInterface.of(port).withRate(ethernet.rate())));
    BondMode mode = ports.size() > 1 ? ethernet.bond() : null;
    if (mode != null) all.add(HostInterface.of("bond0").withMembers(ports).withMode(mode.word()));

    Attachment to = ethernet.attachment();
    address(batch, mode == null ? ports.getFirst() : "bond0", to, Part.ADDRESS);
    var wanted = new Switch(to.switchName(), LinkKind.ETHERNET, ethernet.rate());
    cable(batch, mode == null ? ports.subList(0, 1) : ports, wanted, Part.SWITCH);
    return all;
  }

  private List<HostInterface> overCard(Batch batch, Fabric fabric) {
    Adapter card = fabric.card();
    Attachment to = fabric.attachment();
    String nic = AdapterEdits.interfaceStem(card.kind()) + (card.isRoce() ? ethernet.ports() : 0);
    address(batch, nic, to, Part.FABRIC_ADDRESS);
    var wanted = new Switch(to.switchName(), card.kind(), card.rate());
    cable(batch, List.of(card.portName(1)), wanted, Part.FABRIC_SWITCH);
    if (to.firstAddress().isEmpty()) return List.of();
    return List.of(HostInterface.of(nic).withPort(card.portName(1)));
  }

  private static void address(Batch batch, String nic, Attachment to, Part part) {
    if (to.firstAddress().isEmpty()) return;
    blaming(part, () -> batch.address(nic, AddressRun.parse(to.firstAddress())));
  }

  private static void cable(Batch batch, List<String> sockets, Switch wanted, Part part) {
    if (!wanted.name().isEmpty()) blaming(part, () -> batch.cable(sockets, wanted));
  }
}
