package muster.app.window.problems;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.rigid;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The bar at the foot of the window: the gravest problem and its fix, and on a click all of them.
 */
public final class ProblemsBar {
  private final ProblemsViewModel model;
  private final VBox root;

  public ProblemsBar(ProblemsViewModel model) {
    this.model = model;
    var list = new StackPane();
    // Built when first opened, which brings the first frame sooner.
    model
        .expanded()
        .subscribe(open -> {
          if (open && list.getChildren().isEmpty()) list.getChildren().add(list());
        });
    root = styled(new VBox(strip(), shownWhen(list, model.expanded())), "problems");
  }

  public Node node() {
    return root;
  }

  private Node strip() {
    HBox strip = styled(new HBox(), "problems-strip");
    Label summary = rigid(label(model.summary(), "strong"));
    summary.setId("problems-summary");
    var chevron = new FontIcon();
    model
        .expanded()
        .subscribe(open -> chevron.setIconCode(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_UP));
    var collapsed = model.expanded().not();
    Label headline =
        shownWhen(label(model.gravest().map(Findings::headline).orElse("")), collapsed);
    Button bar = styled(new Button(null, row(chevron, summary, headline)), "problems-bar");
    named(bar, "problems", "Problems");
    bar.accessibleTextProperty().bind(model.summary().map(text -> "Problems: " + text));
    bar.setMinWidth(0);
    bar.setPrefWidth(0);
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.setOnAction(_ -> model.expanded().set(!model.expanded().get()));

    HBox fix = shownWhen(row(), collapsed);
    fix.setId("first-fix");
    model
        .gravest()
        .subscribe(finding -> {
          Tone tone = finding == null ? Tone.GOOD : Findings.toneOf(finding);
          tone.applyTo(strip);
          summary.setGraphic(tone.icon());
          fix.getChildren().setAll(finding == null ? List.of() : fixButton(finding));
        });
    strip.getChildren().addAll(growing(bar), fix);
    return strip;
  }

  private Node list() {
    ListView<Problem> list = named(new ListView<>(), "findings", "Problems of the current job");
    list.setPlaceholder(label("The job is checked against the drawing as you type.", "muted"));
    Widgets.showItems(list, this::show);
    Widgets.onPick(list, problem -> model.pick(problem.finding()));
    model.problems().subscribe(problems -> list.getItems().setAll(problems));
    return styled(list, "findings");
  }

  private void show(ListCell<Problem> cell, Problem problem) {
    Finding finding = problem.finding();
    var lines = new VBox(wrapping(label(Findings.headline(finding), "strong")));
    String evidence = finding.message().substring(Findings.headline(finding).length()).strip();
    addLine(lines, "", evidence, "evidence");
    Remedy remedy = finding.remedy();
    if (remedy == null || !remedy.label().equals(finding.fix())) {
      addLine(lines, "Fix: ", finding.fix(), "evidence");
    }
    addLine(lines, "", problem.explanation(), "item-detail");
    lines.setMinWidth(0);

    HBox tags = row(rigid(label(finding.id(), "code", "muted")));
    if (problem.isLive()) {
      tags.getChildren().addFirst(rigid(label("Live · " + Words.of(problem.source()), "live-tag")));
    }
    tags.getChildren().add(Widgets.copyButton("copy-finding", "Copy this problem", finding::text));
    VBox side = styled(new VBox(tags), "finding-side");
    side.getChildren().addAll(fixButton(finding));
    HBox content = new HBox(Findings.toneOf(finding).icon(), growing(lines), rigid(side));
    Widgets.fill(cell, styled(content, "finding"), Findings.explain(List.of(finding)));
  }

  private static void addLine(VBox lines, String lead, @Nullable String text, String style) {
    if (text != null && !text.isEmpty()) {
      lines.getChildren().add(wrapping(label(lead + text, style)));
    }
  }

  /** One button, or none for a finding that no edit can mend. */
  private List<Node> fixButton(Finding finding) {
    Remedy remedy = finding.remedy();
    if (remedy == null) return List.of();
    String text = Phrases.sentence(remedy.label());
    var button = new Button(text, new FontIcon(Feather.TOOL));
    button.setMnemonicParsing(false);
    button.setTooltip(new Tooltip(text));
    button.setOnAction(_ -> model.fix(finding));
    return List.of(styled(button, Styles.ACCENT, "fix"));
  }
}
