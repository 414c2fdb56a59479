package muster.app.window.problems;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar at the foot of the window: the gravest finding, and on a click all of them. */
public final class ProblemsBar {
  private final ProblemsViewModel model;
  private final VBox root;

  public ProblemsBar(ProblemsViewModel model) {
    this.model = model;
    root = styled(new VBox(bar(), shownWhen(list(), model.expanded())), "problems");
  }

  public Node node() {
    return root;
  }

  private Node bar() {
    Label summary = rigid(label(model.summary(), "strong"));
    summary.setId("problems-summary");
    summary.graphicProperty().bind(model.tone().map(Tone::icon));
    var chevron = new FontIcon();
    model
        .expanded()
        .subscribe(open -> chevron.setIconCode(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP));
    var collapsed = model.expanded().not();
    Label headline = shownWhen(label(model.headline()), collapsed);
    Label fix = shownWhen(label(model.firstFix(), "muted"), collapsed);
    fix.setPrefWidth(0);
    fix.setMaxWidth(Double.MAX_VALUE);
    HBox content = row(chevron, summary, headline, growing(fix));

    Button bar = named(styled(new Button(null, content), "problems-bar"), "problems", "Problems");
    bar.accessibleTextProperty().bind(model.summary().map(text -> "Problems: " + text));
    bar.setMinWidth(0);
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.setOnAction(_ -> model.expanded().set(!model.expanded().get()));
    model.tone().subscribe(tone -> tone.applyTo(bar));
    return bar;
  }

  private Node list() {
    ListView<Finding> list = named(new ListView<>(), "findings", "Problems of the current job");
    list.setPlaceholder(label("The job is checked against the drawing as you type.", "muted"));
    Widgets.showItems(list, ProblemsBar::show);
    Widgets.onPick(list, model::pick);
    model.findings().subscribe(findings -> list.getItems().setAll(findings));
    return styled(list, "findings");
  }

  private static void show(ListCell<Finding> cell, Finding finding) {
    var lines = new VBox(wrapping(label(finding.message())));
    if (finding.fix() != null) {
      lines.getChildren().add(wrapping(label("Fix: " + finding.fix(), "muted")));
    }
    lines.setMinWidth(0);
    HBox content =
        new HBox(
            Findings.toneOf(finding).icon(),
            growing(lines),
            rigid(label(finding.id(), "code", "muted")),
            Widgets.copyButton("copy-finding", "Copy this problem", finding::text));
    Widgets.fill(cell, styled(content, "finding"), Findings.explain(List.of(finding)));
  }
}
