package muster.app.window.discover;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;
import static muster.app.window.ui.Widgets.wrapping;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.dialog.Panel;
import muster.app.window.discover.Step.Change;
import muster.app.window.ui.Entry;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import muster.engine.text.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The dialog for each step of a discovery or an import. */
public final class DiscoverView {
  private static final double CHANGE_HEIGHT = 64;
  private static final double MAX_LIST_HEIGHT = 400;
  private static final double MAX_FINDINGS_HEIGHT = 170;
  private static final int MOST_FINDINGS = 100;

  private final DiscoverViewModel model;

  public DiscoverView(DiscoverViewModel model) {
    this.model = model;
  }

  public Panel panel(Step step) {
    return switch (step) {
      case Step.Asking _ -> asking();
      case Step.Working working -> working(working);
      case Step.Reviewing review ->
          review.changes().isEmpty() ? nothingNew(review) : review(review);
    };
  }

  private Panel asking() {
    var hosts = new Entry("discover-hosts", "Hosts", Entry.Kind.TYPED);
    hosts.setHint("head, node[01-16], me@gpu1");
    hosts.text().bindBidirectional(model.hosts);
    model.hostsError.subscribe(error -> hosts.explain(error, !error.isEmpty()));
    String about =
        "Muster logs in to each host over SSH and reads its ports, bonds, addresses, cards and"
            + " cores. It changes nothing there, and needs neither root nor Java.";
    var body = body(wrapping(label(about, "muted")), hosts.node());
    var panel =
        new Panel("discover-dialog", "Discover hosts", body, model::discover, model::cancel);
    panel.confirmButton().setText(DiscoverViewModel.DISCOVER);
    panel.setFirstFocus(hosts.control());
    return panel;
  }

  private Panel working(Step.Working working) {
    var bar = named(new ProgressBar(), "discover-progress", working.title());
    bar.progressProperty().bind(model.progress);
    bar.setMaxWidth(Double.MAX_VALUE);
    var body = body(bar, label(model.status, "muted"));
    var panel = new Panel("discover-dialog", working.title(), body, () -> {}, model::cancel);
    panel.confirmButton().setDisable(true);
    hide(panel.confirmButton());
    return panel;
  }

  private Panel nothingNew(Step.Reviewing review) {
    String title = review.foundAny() ? "The drawing matches what was found" : "No host answered";
    VBox body = body(findings(review.findings()));
    boolean canRetry =
        review.verb().equals(DiscoverViewModel.DISCOVER) && !review.findings().isEmpty();
    var panel =
        new Panel(
            "discover-dialog",
            title,
            body,
            canRetry ? model::askAgain : model::cancel,
            model::cancel);
    panel.confirmButton().setText(canRetry ? "Try Again…" : "Close");
    panel.cancelButton().setText("Close");
    if (!canRetry) hide(panel.cancelButton());
    return panel;
  }

  private Panel review(Step.Reviewing review) {
    List<Change> changes = review.changes();
    VBox body = body(findings(review.findings()), changeList(changes));
    var panel =
        new Panel(
            "discover-dialog", "Differences from the drawing", body, model::accept, model::cancel);
    var ticked =
        Bindings.createLongBinding(
            () -> changes.stream().filter(change -> change.accepted().get()).count(),
            changes.stream().map(Change::accepted).toArray(Observable[]::new));
    panel
        .confirmButton()
        .textProperty()
        .bind(ticked.map(n -> "Accept " + Words.count(n.longValue(), "Change")));
    panel.confirmButton().disableProperty().bind(ticked.isEqualTo(0));
    panel.setAside(new HBox(tickAll("All", changes, true), tickAll("None", changes, false)));
    return panel;
  }

  private static Button tickAll(String text, List<Change> changes, boolean accepted) {
    var button = styled(new Button(text), Styles.FLAT);
    button.setOnAction(_ -> changes.forEach(change -> change.accepted().set(accepted)));
    return button;
  }

  private static Node changeList(List<Change> changes) {
    var list = new ListView<>(FXCollections.observableList(changes));
    Widgets.showItems(list, DiscoverView::showChange);
    list.setPrefHeight(Math.min(MAX_LIST_HEIGHT, changes.size() * CHANGE_HEIGHT + 4));
    list.setOnKeyPressed(key -> {
      Change change = list.getSelectionModel().getSelectedItem();
      if (key.getCode() == KeyCode.SPACE && change != null) {
        change.accepted().set(!change.accepted().get());
      }
    });
    return growing(named(styled(list, "differences"), "differences", "Differences"));
  }

  private static void showChange(ListCell<Change> cell, Change change) {
    var tick = new CheckBox();
    tick.setFocusTraversable(false);
    tick.selectedProperty().bindBidirectional(change.accepted());
    Feather symbol =
        switch (change.kind()) {
          case ADD -> Feather.PLUS_CIRCLE;
          case CHANGE -> Feather.EDIT_2;
          case REMOVE -> Feather.MINUS_CIRCLE;
        };
    var icon = styled(new FontIcon(symbol), "difference-" + Words.of(change.kind()));
    var words =
        new VBox(
            label(change.subjects(), "strong"), wrapping(label(Phrases.sentence(change.text()))));
    words.setMinWidth(0);
    Widgets.fill(
        cell, Widgets.row(tick, icon, growing(words)), change.subjects() + ": " + change.text());
  }

  private static Node findings(List<Finding> findings) {
    VBox lines = styled(new VBox(), "discover-findings");
    for (Finding finding : findings.subList(0, Math.min(findings.size(), MOST_FINDINGS))) {
      var words = new VBox(wrapping(label(finding.message())));
      if (finding.fix() != null) {
        words.getChildren().add(wrapping(label(Phrases.sentence(finding.fix()), "item-detail")));
      }
      lines.getChildren().add(new HBox(Findings.toneOf(finding).icon(), growing(words)));
    }
    if (findings.size() > MOST_FINDINGS) {
      lines.getChildren().add(label("And " + (findings.size() - MOST_FINDINGS) + " more", "muted"));
    }
    var pane = named(Widgets.scrolling(lines), "discover-findings", "What went wrong");
    pane.prefViewportHeightProperty().bind(lines.heightProperty());
    pane.setMaxHeight(MAX_FINDINGS_HEIGHT);
    if (findings.isEmpty()) hide(pane);
    return pane;
  }

  private static VBox body(Node... parts) {
    return styled(new VBox(parts), "discover");
  }

  private static void hide(Node node) {
    node.setVisible(false);
    node.setManaged(false);
  }
}
