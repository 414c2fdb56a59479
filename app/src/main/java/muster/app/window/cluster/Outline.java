package muster.app.window.cluster;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.DrawingView;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Drawing;
import muster.engine.layout.Legend;
import muster.engine.layout.Search;
import muster.engine.layout.Subject;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The lists beside the drawing: its networks, each a layer, and its hosts under a search field. */
final class Outline {
  private static final int FEWEST_LEGEND_ROWS = 3;

  /** Of the height, in a window tall enough for more than the fewest rows. */
  private static final double LEGEND_SHARE = 0.4;

  private static final double LEGEND_ROW_HEIGHT = 42;

  private final ClusterViewModel model;
  private final DrawingView view;
  private final TextField search = named(new TextField(), "search", "Find in the drawing");
  private final VBox root = styled(new VBox(), "outline");

  Outline(ClusterViewModel model, DrawingView view) {
    this.model = model;
    this.view = view;
    root.getChildren().addAll(label("Networks", "palette-title"), legend(), searchRow(), matches());
    root.setMinHeight(0);
    root.setPrefHeight(0);
  }

  Node node() {
    return root;
  }

  void startSearch() {
    search.requestFocus();
    search.selectAll();
  }

  private Node legend() {
    ObservableValue<List<Legend.Entry>> networks =
        model.drawing().map(now -> now.legend().entries());
    ListView<Legend.Entry> list = listOf(networks, Legend.Entry::subject);
    Widgets.showItems(list, this::showNetwork);
    list.setPlaceholder(label("No cables are drawn", "muted"));
    list.setFixedCellSize(LEGEND_ROW_HEIGHT);
    list.minHeightProperty()
        .bind(
            Bindings.createDoubleBinding(
                () -> legendHeight(networks.getValue().size()), networks, root.heightProperty()));
    list.maxHeightProperty().bind(list.minHeightProperty());
    list.setOnKeyPressed(event -> {
      Legend.Entry entry = list.getSelectionModel().getSelectedItem();
      if (entry != null && event.getCode() == KeyCode.ENTER) {
        model.toggleLayer(entry.network().name());
      }
    });
    model.hiddenLayers().addListener((_, _, _) -> list.refresh());
    return named(list, "networks", "Networks");
  }

  private double legendHeight(int networks) {
    int room = (int) (root.getHeight() * LEGEND_SHARE / LEGEND_ROW_HEIGHT);
    return Math.clamp(networks, 1, Math.max(FEWEST_LEGEND_ROWS, room)) * LEGEND_ROW_HEIGHT + 4;
  }

  private void showNetwork(ListCell<Legend.Entry> cell, Legend.Entry entry) {
    String name = entry.network().name();
    boolean hidden = model.hiddenLayers().getValue().contains(name);
    Button eye =
        Widgets.iconButton(
            hidden ? Feather.EYE_OFF : Feather.EYE,
            "layer-" + cell.getIndex(),
            (hidden ? "Show " : "Hide ") + name,
            () -> model.toggleLayer(name));
    eye.setFocusTraversable(false);
    var lines = new VBox(label(name, "item-title"), label(entry.detail(), "item-detail"));
    lines.setMinWidth(0);
    HBox row = Widgets.row(Palette.swatch(entry.ink()), growing(lines), Widgets.rigid(eye));
    Widgets.fill(cell, row, name + ", " + entry.detail() + (hidden ? ", hidden" : ""));
  }

  private Node searchRow() {
    search.setPromptText("Find a name or address");
    search.setOnAction(_ -> {
      List<Subject> found = found();
      if (found.isEmpty()) return;
      model.selection().selectAll(found);
      view.show(found);
      view.node().requestFocus();
    });
    search.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() != KeyCode.ESCAPE) return;
          search.clear();
          view.node().requestFocus();
        });
    return styled(new HBox(growing(search)), "search-row");
  }

  private Node matches() {
    ListView<Subject> list =
        listOf(model.drawing().flatMap(_ -> search.textProperty().map(_ -> found())), each -> each);
    Widgets.showItems(
        list,
        (cell, subject) -> {
          cell.setText(subject.name());
          cell.setGraphic(
              new FontIcon(
                  switch (subject.kind()) {
                    case HOST -> Feather.SERVER;
                    case SWITCH -> Feather.SHUFFLE;
                    default -> Feather.DISC;
                  }));
        });
    list.setPlaceholder(
        label(search.textProperty().map(text -> text.isBlank() ? "" : "Nothing matches"), "muted"));
    list.setPrefHeight(0);
    return growing(named(styled(list, "compact"), "hosts", "Hosts"));
  }

  private List<Subject> found() {
    Drawing drawing = model.drawing().getValue();
    return search.getText().isBlank()
        ? drawing.cluster().hosts().stream().map(host -> Subject.host(host.name())).toList()
        : Search.find(drawing, search.getText());
  }

  /** A list that both sets and follows the shared selection. */
  private <T> ListView<T> listOf(ObservableValue<List<T>> items, Function<T, Subject> subjectOf) {
    var list = new ListView<T>();
    Runnable follow =
        () -> {
          int index =
              list.getItems().stream().map(subjectOf).toList().indexOf(model.selection().only());
          if (index == list.getSelectionModel().getSelectedIndex()) return;
          list.getSelectionModel().clearAndSelect(index);
          if (index >= 0) list.scrollTo(index);
        };
    items.subscribe(all -> {
      list.getItems().setAll(all);
      follow.run();
    });
    Widgets.onPick(list, item -> model.selection().select(subjectOf.apply(item)));
    model.selection().subjects().subscribe(_ -> follow.run());
    return list;
  }
}
