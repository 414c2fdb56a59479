package muster.app.window.template;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.dialog.Panel;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.Selection;
import muster.app.window.template.TemplateForm.Input;
import muster.app.window.ui.Entry;
import muster.app.window.ui.Widgets;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Switch;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** The Add Hosts dialog: the template at the left, and at the right what it would draw. */
public final class AddHostsView {
  private static final int MOST_PREVIEWED = 3;

  private final TemplateForm form;
  private final Map<Input, Entry> entries = new HashMap<>();
  private final ObjectProperty<Drawing> preview = new SimpleObjectProperty<>(Drawing.EMPTY);
  private final Label summary = label("", "muted");
  private final Node previewPane;
  private final Panel panel;

  public AddHostsView(AddHosts model, TemplateForm form) {
    this.form = form;
    var plain = new SimpleObjectProperty<>(Emphasis.NONE);
    var drawing = new DrawingView("hosts-preview", preview, plain, new Selection());
    preview.addListener((_, _, _) -> drawing.fit());
    drawing.node().setMouseTransparent(true);
    drawing.node().setDisable(true);
    previewPane = styled(new VBox(growing(drawing.node())), "preview");
    var body = styled(new HBox(fields(), growing(previewPane)), "add-hosts");
    panel = new Panel("hosts-dialog", "Add hosts", body, model::confirm, model::cancel);
    summary.setId("hosts-summary");
    panel.setAside(summary);
    panel.setFirstFocus(entry(form.names).control());
    form.inputs().forEach(input -> input.text.subscribe(_ -> enable()));
    form.result.subscribe(this::show);
  }

  public Panel panel() {
    return panel;
  }

  private Node fields() {
    entry(form.names).setHint("head,node[01-64]");
    entry(form.slots).setHint("One for each core");
    List.of(form.rate, form.cardRate).forEach(each -> entry(each).setHint("Not drawn"));
    List.of(form.address, form.cardAddress).forEach(each -> entry(each).setHint("None"));
    List.of(form.lan, form.fabric).forEach(each -> entry(each).setHint("Uncabled"));
    VBox column = styled(new VBox(entry(form.names).node()), "template");
    if (form.offersCopies()) column.getChildren().add(entry(form.source).node());
    column
        .getChildren()
        .addAll(
            entry(form.slots).node(),
            label("Ethernet", "strong"),
            entry(form.ports).node(),
            pair(form.bond, form.rate),
            entry(form.address).node(),
            entry(form.lan).node(),
            label("InfiniBand, RoCE or Myrinet", "strong"),
            entry(form.card).node(),
            pair(form.cardKind, form.cardRate),
            entry(form.cardAddress).node(),
            entry(form.fabric).node());
    return styled(Widgets.scrolling(column), "template-pane");
  }

  private Node pair(Input left, Input right) {
    return styled(
        new HBox(growing(entry(left).node()), styled(entry(right).node(), "second")), "pair");
  }

  private Entry entry(Input input) {
    return entries.computeIfAbsent(
        input,
        _ -> {
          var entry = new Entry(input.id, input.label, input.kind);
          input.choices.subscribe(entry::setChoices);
          entry.text().bindBidirectional(input.text);
          input.error.subscribe(error -> entry.explain(error, !error.isEmpty()));
          return entry;
        });
  }

  private void enable() {
    entries.forEach((input, entry) -> entry.node().setDisable(!form.applies(input)));
  }

  /** While a field is refused, the last good preview stays, dimmed. */
  private void show(@Nullable Cluster result) {
    panel.confirmButton().setDisable(result == null);
    previewPane.setOpacity(result == null ? 0.4 : 1);
    if (result == null) {
      summary.setText("");
      panel.confirmButton().setText("Add Hosts");
      return;
    }
    List<Host> added = result.hosts().subList(form.drawn().hosts().size(), result.hosts().size());
    panel.confirmButton().setText("Add " + Words.count(added.size(), "Host"));
    summary.setText(describe(result, added.size()));
    preview.set(Drawing.ofSample(sample(result, added)));
  }

  private String describe(Cluster result, int hosts) {
    Cluster drawn = form.drawn();
    List<String> parts = new ArrayList<>(List.of(Words.count(hosts, "host")));
    parts.add(Words.count(result.cables().size() - drawn.cables().size(), "cable"));
    result.switches().stream()
        .skip(drawn.switches().size())
        .forEach(each -> parts.add("a new switch " + each.name()));
    return String.join(", ", parts)
        + (hosts > MOST_PREVIEWED ? ". Shown: the first two and the last." : "");
  }

  private static Cluster sample(Cluster result, List<Host> added) {
    List<Host> hosts =
        added.size() <= MOST_PREVIEWED
            ? added
            : List.of(added.get(0), added.get(1), added.getLast());
    Set<String> names = hosts.stream().map(Host::name).collect(Collectors.toSet());
    List<Cable> cables =
        result.cables().stream().filter(cable -> names.contains(cable.from().device())).toList();
    List<Switch> switches =
        result.switches().stream()
            .filter(
                each -> cables.stream().anyMatch(cable -> cable.to().device().equals(each.name())))
            .toList();
    return new Cluster(switches, hosts, cables);
  }
}
