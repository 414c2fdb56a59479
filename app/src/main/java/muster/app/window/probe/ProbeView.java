package muster.app.window.probe;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.iconButton;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.spacer;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.probe.ProbeViewModel.Result;
import muster.app.window.probe.ProbeViewModel.Step;
import muster.app.window.probe.ProbeViewModel.Surveyed;
import muster.app.window.ui.Choices;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Matrix;
import muster.app.window.ui.MatrixView;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import muster.engine.probe.Measurement;
import muster.engine.text.Words;
import org.kordamp.ikonli.feather.Feather;

/** The probe: an invitation, then its progress, then each network's reachability and speed. */
public final class ProbeView {
  /** What is shown of a network. */
  private enum Aspect {
    REACH,
    BANDWIDTH,
    LATENCY
  }

  private final ProbeViewModel model;
  private final ObjectProperty<Aspect> aspect = new SimpleObjectProperty<>(Aspect.REACH);
  private final StackPane root;

  public ProbeView(ProbeViewModel model) {
    this.model = model;
    root =
        new StackPane(
            shownWhen(invitation(), idle(false)),
            shownWhen(report(), idle(true)),
            shownWhen(progress(), model.active()));
    root.setId("probe-page");
  }

  public Node node() {
    return root;
  }

  private ObservableValue<Boolean> idle(boolean withReport) {
    ObservableValue<Boolean> hasReport = model.result().map(_ -> true).orElse(false);
    return model.active().flatMap(busy -> hasReport.map(has -> !busy && has == withReport));
  }

  private Node invitation() {
    var measure = new CheckBox("Also measure latency and bandwidth");
    measure.setId("measure");
    measure.selectedProperty().bindBidirectional(model.measure);
    String advice =
        "A probe logs in to the job's hosts, checks them, and tries each pair on each network."
            + " It starts no rank.";
    Button start = button("start-probe", "Probe", model::start);
    return styled(
        new VBox(wrapping(label(advice, "advice")), row(measure, styled(start, Styles.ACCENT))),
        "empty-state");
  }

  private Node progress() {
    var bar = new ProgressBar();
    bar.progressProperty().bind(model.step().map(Step::share).orElse(0.0));
    Label text = label(model.step().map(step -> Phrases.sentence(step.text()) + "…"));
    return styled(
        new VBox(text, bar, button("cancel-probe", "Cancel", model::cancel)),
        "empty-state",
        "probe-progress");
  }

  private Node report() {
    Label status = label(model.outdated().flatMap(old -> model.result().map(r -> status(r, old))));
    status.setId("probe-status");
    Node clear = iconButton(Feather.X, "clear-probe", "Forget this probe", model::clear);
    HBox tools = row(networks(), spacer(), Choices.segments("probe", aspect), clear);
    var body = new StackPane();
    body.setMinHeight(0);
    body.setPrefHeight(0);
    var reach = model.shown.map(Surveyed::reach).orElse(Matrix.EMPTY);
    Node matrix = new MatrixView("reach", reach, model::pick).node();
    Runnable show =
        () -> body.getChildren().setAll(aspect.get() == Aspect.REACH ? matrix : speeds());
    aspect.subscribe(_ -> show.run());
    model.shown.addListener((_, _, _) -> show.run());
    return new VBox(
        styled(tools, "probe-tools"), growing(body), styled(status, "item-detail", "probe-status"));
  }

  private static String status(Result result, boolean outdated) {
    if (outdated) return "The job or the drawing has changed since this probe.";
    return Words.count(result.report().hosts().size(), "host")
        + " answered · "
        + Findings.tally(result.report().findings());
  }

  private Node networks() {
    var menu = named(new MenuButton(), "probed-networks", "Network");
    menu.setMnemonicParsing(false);
    menu.textProperty().bind(model.shown.map(each -> each.network().label()).orElse("No network"));
    menu.graphicProperty().bind(model.shown.map(ProbeView::iconOf));
    model
        .result()
        .map(Result::networks)
        .orElse(List.of())
        .subscribe(all -> menu.getItems().setAll(all.stream().map(this::item).toList()));
    return styled(menu, Styles.FLAT, "quiet-menu");
  }

  private MenuItem item(Surveyed surveyed) {
    var item = new MenuItem(surveyed.network().label(), iconOf(surveyed));
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> model.shown.set(surveyed));
    return item;
  }

  private static Node iconOf(Surveyed surveyed) {
    if (surveyed.isBlocked()) return Tone.BAD.icon();
    return (surveyed.network().slowHosts().isEmpty() ? Tone.GOOD : Tone.WARNING).icon();
  }

  private Node speeds() {
    Surveyed shown = model.shown.get();
    List<Measurement> all = shown == null ? List.of() : shown.network().measurements();
    if (!all.isEmpty()) {
      return aspect.get() == Aspect.BANDWIDTH
          ? SpeedPlot.bandwidth(all, model::pick)
          : SpeedPlot.latency(all, model::pick);
    }
    Runnable measure =
        () -> {
          model.measure.set(true);
          model.start();
        };
    return styled(
        new VBox(
            label("This network has not been measured.", "advice"),
            button("measure-now", "Probe and Measure", measure)),
        "empty-state");
  }

  private static Button button(String id, String text, Runnable action) {
    Button button = named(new Button(text), id, text);
    button.setOnAction(_ -> action.run());
    return button;
  }
}
