package muster.app.window.runs.watch;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Tweaks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Widgets;
import muster.engine.text.Ranges;
import muster.engine.watch.StackNode;
import muster.engine.watch.Whereabouts;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** All ranks' stacks as one tree, then the receives and the messages that have no partner. */
public final class WhereView {
  /** A line of the tree, with a badge where the ranks are not those of the line above. */
  private record Line(String badge, String text, String styleClass, List<Integer> ranks) {}

  private final TreeView<Line> tree =
      Widgets.named(new TreeView<>(), "whereabouts", "Where the ranks are");
  private final Label asked = label("", "muted");
  private final VBox root;

  public WhereView(RunsViewModel runs, WhereViewModel model) {
    tree.setShowRoot(false);
    tree.setCellFactory(_ -> new LineCell());
    styled(tree, "whereabouts", Tweaks.EDGE_TO_EDGE);
    tree.getSelectionModel()
        .selectedItemProperty()
        .addListener((_, _, item) -> {
          if (item != null) runs.mark(item.getValue().ranks());
        });
    var over = runs.ofShownState(RunState::isOver, true);
    Button again = Widgets.rigid(new Button("Ask Again", new FontIcon(Feather.REFRESH_CW)));
    again.setId("ask-again");
    again.setOnAction(_ -> model.show());
    again.disableProperty().bind(model.asking());
    Node copy =
        Widgets.copyButton(
            "copy-whereabouts",
            "Copy all this",
            () -> model.answer().map(Whereabouts::text).orElse("").getValue());
    Runnable explain =
        () ->
            asked.setText(
                model.asking().getValue()
                    ? "Asking the ranks…"
                    : over.getValue()
                        ? "As last known before the run ended"
                        : "As of " + Phrases.moment(Instant.now()));
    model.asking().subscribe(_ -> explain.run());
    var tools = new HBox(Widgets.elastic(asked), shownWhen(again, over.map(is -> !is)), copy);

    var nothing =
        Bindings.createBooleanBinding(
            () ->
                over.getValue()
                    && model.answer().getValue() != null
                    && model.answer().getValue().stacks().isEmpty(),
            over,
            model.answer());
    Node empty =
        Widgets.emptyState(
            Feather.MAP_PIN,
            "The ranks have gone",
            "While a job runs, this merges its ranks' stacks and lists the messages that wait.");
    var filled = new VBox(styled(tools, "tool-strip", "airy"), growing(tree));
    root =
        new VBox(
            growing(new StackPane(shownWhen(filled, nothing.not()), shownWhen(empty, nothing))));
    model.answer().subscribe(this::show);
  }

  public Node node() {
    return root;
  }

  private void show(@Nullable Whereabouts found) {
    var top = new TreeItem<Line>();
    if (found != null) {
      if (!found.silent().isEmpty()) {
        String why = "gave no answer: before MPI.Init, past MPI.Finalize, or frozen";
        top.getChildren().add(leaf(badge(found.silent()), why, "muted", found.silent()));
      }
      top.getChildren()
          .add(
              section(
                  "Stacks, outermost call first",
                  found.stacks().stream().map(WhereView::branch).toList()));
      top.getChildren()
          .add(items("Pending receives", "expects a message ", found.pendingReceives()));
      top.getChildren()
          .add(items("Unmatched messages", "has not received one ", found.unmatchedMessages()));
    }
    tree.setRoot(top);
  }

  /** The calls that the same ranks share stay at one depth, so only a parting of ways indents. */
  private static TreeItem<Line> branch(StackNode first) {
    List<Integer> ranks = first.ranks();
    TreeItem<Line> branch = leaf(badge(ranks), first.frame(), "code", ranks);
    List<StackNode> next = first.children();
    while (next.size() == 1 && next.getFirst().ranks().equals(ranks)) {
      branch.getChildren().add(leaf("", next.getFirst().frame(), "code", ranks));
      next = next.getFirst().children();
    }
    for (StackNode part : next) branch.getChildren().add(branch(part));
    return branch;
  }

  private static TreeItem<Line> items(String title, String verb, List<Whereabouts.Item> items) {
    List<TreeItem<Line>> lines = new ArrayList<>();
    for (Whereabouts.Item item : items) {
      List<Integer> rank = List.of(item.rank());
      lines.add(leaf(badge(rank), verb + item.text(), "plain", rank));
    }
    return section(title + (items.isEmpty() ? ": none" : " (" + items.size() + ")"), lines);
  }

  private static TreeItem<Line> section(String title, List<TreeItem<Line>> lines) {
    TreeItem<Line> section = leaf("", title, "strong", List.of());
    section.getChildren().addAll(lines);
    return section;
  }

  private static TreeItem<Line> leaf(
      String badge, String text, String styleClass, List<Integer> ranks) {
    var item = new TreeItem<>(new Line(badge, text, styleClass, ranks));
    item.setExpanded(true);
    return item;
  }

  private static String badge(List<Integer> ranks) {
    return (ranks.size() == 1 ? "rank " : "ranks ") + Ranges.fold(ranks);
  }

  private static final class LineCell extends TreeCell<Line> {
    @Override
    protected void updateItem(Line line, boolean empty) {
      super.updateItem(line, empty);
      setGraphic(null);
      if (empty || line == null) return;
      HBox row = Widgets.row(label(line.text(), line.styleClass()));
      if (!line.badge().isEmpty()) row.getChildren().addFirst(label(line.badge(), "rank-badge"));
      setGraphic(row);
      setAccessibleText(line.badge() + " " + line.text());
    }
  }
}
