package muster.app.window.runs;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import java.util.EnumMap;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.runs.history.SettingsView;
import muster.app.window.runs.output.OutputView;
import muster.app.window.runs.watch.TimeView;
import muster.app.window.runs.watch.TrafficView;
import muster.app.window.runs.watch.WhereView;
import muster.app.window.ui.Widgets;
import muster.engine.text.Words;

/** The tabs under the rank grid. Each view is built when it is first shown. */
final class RunTabs {
  private static final double MAX_ERROR_SHARE = 0.62;

  private final RunModels models;
  private final RunsViewModel runs;
  private final OutputView output;
  private final Map<RunTab, Node> views = new EnumMap<>(RunTab.class);
  private final StackPane body = new StackPane();
  private final VBox root;

  RunTabs(RunModels models) {
    this.models = models;
    runs = models.runs;
    output = new OutputView(runs, models.output);
    body.setMinSize(0, 0);
    body.setPrefSize(0, 0);
    runs.tab().subscribe(tab -> body.getChildren().setAll(views.computeIfAbsent(tab, this::build)));
    root = new VBox(strip(), growing(body));
  }

  Node node() {
    return root;
  }

  void find() {
    runs.tab().set(RunTab.OUTPUT);
    output.focusSearch();
  }

  private Node strip() {
    HBox strip = styled(new HBox(), "run-tabs");
    var group = new ToggleGroup();
    for (RunTab each : RunTab.values()) {
      RadioButton tab = Widgets.rigid(new RadioButton(each.title()));
      tab.getStyleClass().setAll("run-tab");
      tab.setId("run-tab-" + Words.of(each));
      Widgets.choose(tab, group, each, runs.tab());
      if (each == RunTab.CRASH) {
        shownWhen(tab, runs.ofShownState(now -> !now.crashFiles().isEmpty(), false));
      }
      strip.getChildren().add(tab);
    }
    var saving = models.saver.progress();
    var lines = models.output.status();
    var status =
        Bindings.createStringBinding(
            () ->
                saving.getValue().isEmpty() && runs.tab().get() == RunTab.OUTPUT
                    ? lines.getValue()
                    : saving.getValue(),
            saving,
            lines,
            runs.tab());
    strip.getChildren().add(Widgets.elastic(label(status, "muted", "run-status")));
    return strip;
  }

  private Node build(RunTab tab) {
    return switch (tab) {
      case OUTPUT -> errorsOverOutput();
      case WHERE -> new WhereView(runs, models.where).node();
      case TRAFFIC -> new TrafficView(models.traffic).node();
      case TIME -> new TimeView(runs).node();
      case SETTINGS -> new SettingsView(models.settings).node();
      case CRASH -> new CrashView(models.crash).node();
    };
  }

  /** The errors take what they need, up to a share; with no output they may take nearly all. */
  private Node errorsOverOutput() {
    Region errors = new TroublesView(runs).node();
    var silent =
        runs.ofShownState(
            now -> now.isOver() && now.lineCount() == 0 && !now.troubles().isEmpty(), false);
    errors
        .maxHeightProperty()
        .bind(
            Bindings.createDoubleBinding(
                () -> body.getHeight() * (silent.getValue() ? 1 : MAX_ERROR_SHARE),
                body.heightProperty(),
                silent));
    errors.setMinHeight(0);
    return new VBox(errors, shownWhen(growing(output.node()), silent.map(is -> !is)));
  }
}
