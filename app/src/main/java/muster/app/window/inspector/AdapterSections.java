package muster.app.window.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.inspector.Sheet.Row;
import muster.app.window.inspector.Sheet.Section;
import muster.app.window.ui.Typed;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.edit.AdapterEdits;
import muster.engine.edit.Refit;
import org.jspecify.annotations.Nullable;

/** A section for each card. The selected hosts' first cards are one, whatever their makes. */
final class AdapterSections {
  private final int selected;
  private final CableFields cables;
  private final List<PartSet<Adapter>> sets = new ArrayList<>();

  AdapterSections(List<Host> hosts, CableFields cables) {
    this.selected = hosts.size();
    this.cables = cables;
    for (Host host : hosts) {
      for (int at = 0; at < host.adapters().size(); at++) {
        if (at == sets.size()) sets.add(new PartSet<>("adapter-" + at, Adapter::name));
        sets.get(at).put(host, host.adapters().get(at));
      }
    }
  }

  List<Section> sections() {
    return sets.stream().map(this::section).toList();
  }

  private Section section(PartSet<Adapter> set) {
    List<Row> rows = new ArrayList<>();
    rows.add(
        set.field(
                "card",
                "Model",
                Typed::card,
                (host, old, text) -> replace(host, old, AdapterEdits.remade(host, old, text)))
            .suggesting(Typed.CARDS)
            .hinting("Pick or type"));
    rows.add(
        field(set, "rate", "Rate", Adapter::rate, (old, text) -> old.withRate(Typed.rate(text)))
            .suggesting(Typed.rates(set.first().kind()))
            .hinting("Not drawn"));
    rows.add(set.nameField());
    rows.add(
        field(
                set,
                "driver",
                "Driver",
                Adapter::driver,
                (old, text) -> old.withDriver(Typed.orNull(text)))
            .hinting("Not drawn"));
    rows.add(
        field(
                set,
                "kind",
                "Kind",
                card -> Typed.cardKind(card.kind()),
                (old, text) -> old.withKind(Typed.kind(text)))
            .oneOf(Typed.CARD_KINDS));
    rows.add(field(set, "ports", "Ports", Adapter::ports, AdapterSections::withPorts));
    if (set.parts().stream().allMatch(Adapter::isRoce)) {
      rows.add(
          field(
                  set,
                  "over",
                  "Runs over",
                  Adapter::over,
                  (old, text) -> old.withOver(Typed.orNull(text)))
              .hinting("Its own ports"));
    }
    rows.addAll(portRows(set));
    String kind = Sheet.shared(set.parts(), card -> Typed.cardKind(card.kind()));
    String title = kind == null ? "Card" : kind + " card";
    return new Section(set.id(), title, set.share(selected), true, rows, set.removal(title));
  }

  private List<Row> portRows(PartSet<Adapter> set) {
    List<Row> rows = new ArrayList<>();
    for (int port = 1; port <= Adapter.MAX_PORTS; port++) {
      List<End> sockets = new ArrayList<>();
      for (var each : set.byHost().entrySet()) {
        Adapter card = each.getValue();
        if (card.over() == null && port <= card.ports()) {
          sockets.add(new End(each.getKey(), card.portName(port)));
        }
      }
      if (sockets.isEmpty()) break;
      String id = set.id() + "-cable-" + port;
      rows.add(cables.at(id, "Port " + port + " to", sockets, set.first().kind()));
    }
    return rows;
  }

  private static Adapter withPorts(Adapter old, String text) {
    return old.withPorts(Objects.requireNonNullElse(Typed.number(text, 1, Adapter.MAX_PORTS), 1));
  }

  private Field field(
      PartSet<Adapter> set,
      String key,
      String label,
      Function<Adapter, @Nullable Object> read,
      BiFunction<Adapter, String, Adapter> write) {
    return set.field(
        key, label, read, (host, old, text) -> replace(host, old, write.apply(old, text)));
  }

  private Refit replace(Host host, Adapter old, Adapter next) {
    return AdapterEdits.replace(
        host, old, next, port -> cables.isCabled(new End(host.name(), port)));
  }
}
