package muster.app.window.cluster;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.header;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.shownWhen;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import muster.app.window.drawing.DrawingView;
import muster.app.window.drawing.WorkspaceView;
import muster.app.window.inspector.Inspector;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Widgets;
import muster.engine.cluster.Host;
import muster.engine.layout.Emphasis;
import muster.engine.layout.Legend;
import muster.engine.layout.Subject;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Cluster workspace: legend and hosts, the drawing, and the inspector. */
public final class ClusterView implements WorkspaceView {
  private static final int LEGEND_ROWS = 4;
  private static final double LEGEND_ROW_HEIGHT = 46;

  private final ClusterViewModel model;
  private final DrawingView drawing;
  private final Node root;

  /** {@code waysToBegin} are offered while nothing is drawn. */
  public ClusterView(ClusterViewModel model, Node waysToBegin) {
    this.model = model;
    var plain = new SimpleObjectProperty<>(Emphasis.NONE);
    drawing = new DrawingView("cluster-drawing", model.drawing(), plain, model.selection());
    Node empty =
        Widgets.emptyState(
            Feather.SHARE_2,
            "No hosts are drawn",
            "Open a project that describes your cluster, or look at an example."
                + " Jobs run without a drawing too.",
            waysToBegin);
    root =
        Widgets.columns(
            styled(new VBox(header("Networks"), legend(), header("Hosts"), hosts()), "sidebar"),
            new StackPane(drawing.node(), shownWhen(empty, model.isEmpty())),
            new Inspector(model.project(), model.selection()).node(),
            0.72);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public DrawingView drawing() {
    return drawing;
  }

  private Node legend() {
    ListView<Legend.Entry> list = listOf(model.networks(), Legend.Entry::subject);
    Widgets.showItems(list, ClusterView::showNetwork);
    list.setPlaceholder(label("No cables are drawn", "muted"));
    list.setFixedCellSize(LEGEND_ROW_HEIGHT);
    list.minHeightProperty()
        .bind(
            model
                .networks()
                .map(all -> Math.clamp(all.size(), 1, LEGEND_ROWS) * LEGEND_ROW_HEIGHT + 10));
    list.maxHeightProperty().bind(list.minHeightProperty());
    return named(list, "networks", "Networks");
  }

  private static void showNetwork(ListCell<Legend.Entry> cell, Legend.Entry entry) {
    String subnet = entry.subnetLabel().isEmpty() ? "" : " · " + entry.subnetLabel();
    String detail = entry.network().kind().label() + subnet;
    Widgets.showTwoLines(cell, Palette.swatch(entry.ink()), entry.network().name(), detail);
  }

  private Node hosts() {
    ListView<Host> list = listOf(model.hosts(), host -> Subject.host(host.name()));
    Widgets.showItems(
        list,
        (cell, host) -> {
          cell.setText(host.name());
          cell.setGraphic(new FontIcon(Feather.SERVER));
        });
    return growing(named(styled(list, "compact"), "hosts", "Hosts"));
  }

  /** A list that both sets and follows the shared selection. */
  private <T> ListView<T> listOf(ObservableValue<List<T>> items, Function<T, Subject> subjectOf) {
    var list = new ListView<T>();
    items.subscribe(all -> list.getItems().setAll(all));
    Widgets.onPick(list, item -> model.selection().select(subjectOf.apply(item)));
    model
        .selection()
        .subjects()
        .subscribe(
            _ -> {
              int index =
                  list.getItems().stream()
                      .map(subjectOf)
                      .toList()
                      .indexOf(model.selection().only());
              if (index == list.getSelectionModel().getSelectedIndex()) return;
              list.getSelectionModel().clearAndSelect(index);
              if (index >= 0) list.scrollTo(index);
            });
    return list;
  }
}
