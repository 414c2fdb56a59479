package muster.app.window.inspector;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import muster.app.window.inspector.Sheet.Fact;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.inspector.Sheet.Row;
import muster.app.window.inspector.Sheet.Section;
import muster.app.window.ui.Typed;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Network;
import muster.engine.cluster.Networks;
import muster.engine.cluster.Switch;
import muster.engine.edit.Renaming;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Makes the sheet for whatever is selected; with nothing selected, the whole cluster's. */
final class Sheets {
  private final Project project;
  private final Cluster cluster;
  private final Networks networks;

  Sheets(Project project, Networks networks) {
    this.project = project;
    this.cluster = project.cluster();
    this.networks = networks;
  }

  /** Of a mixed selection, the hosts are shown, or failing those the switches. */
  Sheet of(Set<Subject> selected) {
    Set<String> names = new HashSet<>(Subject.names(selected, Subject.Kind.HOST));
    Subject.ports(selected).forEach(port -> names.add(port.device()));
    List<Host> hosts =
        cluster.hosts().stream().filter(each -> names.contains(each.name())).toList();
    if (!hosts.isEmpty()) return new HostSheet(project, hosts).sheet();
    List<Switch> switches =
        cluster.switches().stream()
            .filter(each -> selected.contains(Subject.networkSwitch(each.name())))
            .toList();
    if (!switches.isEmpty()) return switches(switches);
    if (selected.size() > 1) {
      return new Sheet(Words.count(selected.size(), "item"), "Selection", List.of(), List.of());
    }
    List<String> network = Subject.names(selected, Subject.Kind.NETWORK);
    return networks.all().stream()
        .filter(each -> network.contains(each.name()))
        .findFirst()
        .map(Sheets::network)
        .or(() ->
            cluster.cables().stream()
                .filter(each -> !selected.isEmpty() && selected.contains(Subject.of(each)))
                .findFirst()
                .map(this::cable))
        .orElseGet(this::overview);
  }

  private Sheet overview() {

    List<Row> rows =
        List.of(
            fact("Hosts", fold(cluster.hosts().stream().map(Host::name).toList())),
            fact("Slots", slots()),
            fact("Networks", networks.all().size()),
            fact("Switches", cluster.switches().size()),
            fact("Cables", cluster.cables().size()));
    return sheet("Cluster", Words.count(cluster.hosts().size(), "host"), rows);
  }

  private String slots() {
    var drawn =
        cluster.hosts().stream()
            .map(Host::slots)
            .filter(Objects::nonNull)
            .mapToLong(n -> n)
            .summaryStatistics();
    long others = cluster.hosts().size() - drawn.getCount();
    if (others == 0) return Long.toString(drawn.getSum());
    return drawn.getCount() == 0
        ? "One for each core"
        : drawn.getSum() + ", and the cores of " + Words.count(others, "host");
  }

  private Sheet switches(List<Switch> chosen) {
    Switch first = chosen.getFirst();
    List<Row> rows = new ArrayList<>();
    if (chosen.size() == 1) {
      rows.add(
          Field.of(
              "switch-name",
              "Name",
              first.name(),
              (before, text) -> Renaming.device(before, first.name(), text)));
    }
    String kind = Sheet.shared(chosen, each -> each.kind().label());
    rows.add(
        Field.of(
                "switch-kind",
                "Kind",
                kind,
                changing(chosen, (old, text) -> new Switch(old.name(), Typed.kind(text))))
            .oneOf(Typed.KINDS));
    rows.add(
        Field.of(
                "switch-rate",
                "Rate",
                Sheet.shared(chosen, Switch::rate),
                changing(chosen, (old, text) -> old.withRate(Typed.rate(text))))
            .suggesting(Typed.rates(first.kind()))
            .hinting("Not drawn"));
    if (chosen.size() > 1) return sheet(chosen.size() + " switches", "Edits apply to all", rows);

    End here = new End(first.name(), null);
    List<End> others =
        networks.cablesAt(here).stream()
            .map(each -> each.from().equals(here) ? each.to() : each.from())
            .toList();
    rows.add(
        fact(
            "Hosts",
            fold(others.stream().filter(end -> !end.isSwitch()).map(End::device).toList())));
    rows.add(
        fact("Switches", fold(others.stream().filter(End::isSwitch).map(End::device).toList())));
    rows.add(fact("Cables", others.size()));
    networks.at(here).ifPresent(network -> rows.add(subnets(network)));
    return sheet(first.name(), kind + " switch", rows);
  }

  private static BiFunction<Project, String, Project> changing(
      List<Switch> chosen, BiFunction<Switch, String, Switch> change) {
    return (before, text) -> {
      Cluster old = before.cluster();
      List<Switch> switches =
          old.switches().stream()
              .map(each -> chosen.contains(each) ? change.apply(each, text) : each)
              .toList();
      return before.withCluster(new Cluster(switches, old.hosts(), old.cables()));
    };
  }

  private Sheet cable(Cable cable) {
    List<Row> rows = new ArrayList<>();
    rows.add(end(cable, "From", cable.from(), (old, end) -> new Cable(end, old.to())));
    rows.add(end(cable, "To", cable.to(), (old, end) -> new Cable(old.from(), end)));
    networks.at(cable.from()).ifPresent(network -> rows.add(subnets(network)));
    return sheet("Cable", networks.kindAt(cable.from()).label(), rows);
  }

  private Field end(Cable cable, String label, End end, BiFunction<Cable, End, Cable> move) {
    List<String> switches =
        cluster.switches().stream()
            .filter(each -> each.kind() == networks.kindAt(end))
            .map(Switch::name)
            .toList();
    return Field.of(
            "cable-" + label.toLowerCase(Locale.ROOT),
            label,
            end.toString(),
            (before, text) -> {
              List<Cable> cables = new ArrayList<>(cluster.cables());
              cables.set(cables.indexOf(cable), move.apply(cable, End.parse(text)));
              return before.withCluster(new Cluster(cluster.switches(), cluster.hosts(), cables));
            })
        .suggesting(switches);
  }

  private static Sheet network(Network network) {
    List<Row> rows =
        List.of(
            subnets(network),
            fact("Hosts", fold(network.hosts())),
            fact("Switches", fold(network.switches())),
            fact("Cables", network.cables().size()));
    return sheet(network.name(), network.kind().label() + " network", rows);
  }

  private static Fact subnets(Network network) {
    return fact(
        "Subnet",
        network.subnets().isEmpty() ? "No addresses" : String.join("\n", network.subnets()));
  }

  private static Sheet sheet(String title, String kind, List<Row> rows) {
    return new Sheet(title, kind, List.of(Section.plain("facts", rows)), List.of());
  }

  private static Fact fact(String label, Object value) {
    return new Fact("fact-" + label, label, value.toString());
  }

  private static String fold(List<String> names) {
    return names.isEmpty() ? "None" : Ranges.foldHosts(names);
  }
}
