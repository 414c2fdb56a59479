package muster.app.window.runs.history;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;

import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import muster.app.window.runs.RunActions;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.runs.history.HistoryViewModel.Room;
import muster.app.window.ui.Widgets;

/** The sidebar of runs, with the room that their records take. */
public final class HistoryView {
  private final VBox root;

  public HistoryView(HistoryViewModel history, RunsViewModel runs, RunActions actions) {
    ListView<RunEntry> list = named(new ListView<>(history.entries()), "runs", "Runs");
    Widgets.showItems(
        list,
        (cell, entry) ->
            Widgets.showTwoLines(cell, entry.tone().icon(), entry.name(), entry.detail()));
    Widgets.onPick(list, history::open);
    list.setContextMenu(
        new ContextMenu(
            actions.rerun().contextItem(),
            actions.compare().contextItem(),
            actions.report().contextItem(),
            new SeparatorMenuItem(),
            actions.delete().contextItem()));
    Runnable selectShown =
        () ->
            history.entries().stream()
                .filter(entry -> entry.standsFor(runs.shown().getValue()))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
    runs.shown().subscribe(_ -> selectShown.run());
    history.entries().addListener((ListChangeListener<RunEntry>) _ -> selectShown.run());
    root =
        new VBox(
            Widgets.header("Runs", actions.delete().iconButton()), growing(list), room(history));
    styled(root, "sidebar");
  }

  public Node node() {
    return root;
  }

  private static Node room(HistoryViewModel history) {
    var bar = new ProgressBar();
    bar.progressProperty().bind(history.room().map(Room::share).orElse(0.0));
    bar.setMaxWidth(Double.MAX_VALUE);
    var figures = new VBox(label(history.room().map(Room::text), "item-detail"), bar);
    Button button =
        named(new Button(null, figures), "history-room", "Size of the history, and its limit");
    button.setTooltip(new Tooltip("What the history takes on disk. Click to change its limit."));
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(_ -> history.changeLimit());
    return styled(button, "history-room");
  }
}
