package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import muster.app.window.cluster.Details.Section;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Login;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.layout.Drawing;
import muster.engine.layout.Subject;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Describes whatever is selected in a drawing; with nothing selected, the whole cluster. */
final class Inspection {
  private final Drawing drawing;
  private final Networks networks;

  Inspection(Drawing drawing) {
    this.drawing = drawing;
    this.networks = drawing.legend().networks();
  }

  Details of(Set<Subject> selected) {
    if (selected.size() > 1) return several(selected);
    return selected.stream().findFirst().flatMap(this::one).orElseGet(this::overview);
  }

  private Optional<Details> one(Subject subject) {
    return switch (subject.kind()) {
      case PORT -> drawing.cluster().host(Cable.End.parse(subject.name()).device()).map(this::host);
      case HOST -> drawing.cluster().host(subject.name()).map(this::host);
      case SWITCH ->
          networks.at(new End(subject.name(), null)).map(on -> device(subject.name(), on));
      case CABLE -> drawing.cable(subject).map(this::cable);
      case NETWORK -> drawing.legend().entry(subject.name()).map(each -> network(each.network()));
    };
  }

  private Details overview() {
    var cluster = drawing.cluster();
    Section wiring =
        Section.titled("Wiring")
            .with("Networks", networks.all().size())
            .with("Switches", cluster.switches().size())
            .with("Cables", cluster.cables().size());
    String size = Words.count(cluster.hosts().size(), "host");
    return new Details("Cluster", size, List.of(hosts(cluster.hosts()), wiring));
  }

  private Details several(Set<Subject> selected) {
    List<Host> hosts =
        drawing.cluster().hosts().stream()
            .filter(host -> selected.contains(Subject.host(host.name())))
            .toList();
    String noun = hosts.size() == selected.size() ? "host" : "item";
    return new Details(Words.count(selected.size(), noun), "Selection", List.of(hosts(hosts)));
  }

  private static Section hosts(List<Host> hosts) {
    long slots = hosts.stream().map(Host::slots).filter(Objects::nonNull).mapToLong(n -> n).sum();
    return Section.titled("Hosts")
        .with("Names", Ranges.foldHosts(hosts.stream().map(Host::name).toList()))
        .with("Slots", slots == 0 ? null : slots);
  }

  private Details host(Host host) {
    List<Section> sections = new ArrayList<>();
    Login login = host.login();
    sections.add(
        Section.titled("Login")
            .with("SSH", login.equals(Login.DEFAULT) ? "As your ssh is set up" : null)
            .with("Address", login.address())
            .with("User", login.user())
            .with("Port", login.port())
            .with("Key", login.key())
            .with("Jump host", login.jump())
            .with("Java", login.java()));
    for (HostInterface nic : host.interfaces()) {
      boolean onlyAMember =
          nic.addresses().isEmpty()
              && host.interfaces().stream().anyMatch(bond -> bond.members().contains(nic.name()));
      if (!onlyAMember) sections.add(hostInterface(host, nic));
    }
    host.adapters().forEach(adapter -> sections.add(adapter(host, adapter)));
    if (host.interfaces().isEmpty()) {
      sections.add(Section.titled("Networks").with("Not drawn", "Found when a job starts"));
    }
    Integer slots = host.slots();
    String kind = slots == null ? "Host" : "Host with " + Words.count(slots, "slot");
    return new Details(host.name(), kind, sections);
  }

  private Section hostInterface(Host host, HostInterface nic) {
    Section section =
        Section.titled((nic.isBond() ? "Bond " : "Interface ") + nic.name())
            .with("Address", String.join("\n", nic.addresses()))
            .with("Mode", nic.mode())
            .with("MTU", nic.mtu());
    for (String port : host.carriersOf(nic)) section = section.with(port, cabling(host, port));
    return section;
  }

  private Section adapter(Host host, Adapter adapter) {
    Section section =
        Section.titled("Adapter " + adapter.name())
            .with("Kind", adapter.kind().label())
            .with("Model", adapter.model())
            .with("Driver", adapter.driver());
    int number = 1;
    for (String port : adapter.portNames()) {
      section = section.with("Port " + number++, cabling(host, port));
    }
    return section;
  }

  private String cabling(Host host, String port) {
    List<End> others = otherEnds(new End(host.name(), port));
    if (others.isEmpty()) return "Uncabled";
    return others.stream().map(End::toString).collect(Collectors.joining(", ", "Cabled to ", ""));
  }

  private Details device(String name, Network network) {
    List<End> others = otherEnds(new End(name, null));
    Map<Boolean, List<String>> byKind =
        others.stream()
            .collect(
                Collectors.partitioningBy(
                    End::isSwitch, Collectors.mapping(End::device, Collectors.toList())));
    Section cabled =
        Section.titled("Cabled to")
            .with("Hosts", fold(byKind.getOrDefault(false, List.of())))
            .with("Switches", fold(byKind.getOrDefault(true, List.of())))
            .with("Cables", others.size());
    return new Details(name, network.kind().label() + " switch", List.of(cabled, brief(network)));
  }

  private Details cable(Cable cable) {
    List<Section> sections = new ArrayList<>();
    sections.add(Section.titled("Ends").with("From", cable.from()).with("To", cable.to()));
    networks.at(cable.from()).ifPresent(network -> sections.add(brief(network)));
    return new Details("Cable", networks.kindAt(cable.from()).label(), sections);
  }

  private static Details network(Network network) {
    Section members =
        Section.titled("Members")
            .with("Hosts", fold(network.hosts()))
            .with("Switches", fold(network.switches()))
            .with("Cables", network.cables().size());
    String kind = network.kind().label() + " network";
    return new Details(network.name(), kind, List.of(brief(network), members));
  }

  private static Section brief(Network network) {
    String subnets = String.join("\n", network.subnets());
    return Section.titled("Network")
        .with("Name", network.name())
        .with("Subnet", subnets.isEmpty() ? "No addresses" : subnets);
  }

  private List<End> otherEnds(End end) {
    return networks.cablesAt(end).stream()
        .map(cable -> cable.from().equals(end) ? cable.to() : cable.from())
        .toList();
  }

  private static String fold(List<String> names) {
    return Ranges.foldHosts(names.stream().distinct().toList());
  }
}
