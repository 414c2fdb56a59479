package muster.app.window.runs.watch;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import muster.app.window.ui.Widgets;

/** Tables of figures that sort by value and are refilled as a run goes on. */
final class Tables {
  private Tables() {}

  static <R> TableView<R> of(String id, String name, Consumer<R> onPick) {
    TableView<R> table = Widgets.named(new TableView<>(), id, name);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    Runnable pick =
        () -> {
          R row = table.getSelectionModel().getSelectedItem();
          if (row != null) onPick.accept(row);
        };
    table.setOnMouseClicked(_ -> pick.run());
    table.setOnKeyReleased(event -> {
      if (event.getCode().isNavigationKey()) pick.run();
    });
    return Widgets.styled(table, "figures", Styles.DENSE, Tweaks.EDGE_TO_EDGE);
  }

  static <R, V extends Comparable<V>> TableColumn<R, V> column(
      TableView<R> table,
      String title,
      double width,
      Function<R, V> value,
      Function<V, String> text) {
    var column = new TableColumn<R, V>(title);
    column.setPrefWidth(width);
    column.setReorderable(false);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(value.apply(row.getValue())));
    column.setCellFactory(_ ->
        new TableCell<>() {
          @Override
          protected void updateItem(V item, boolean empty) {
            super.updateItem(item, empty);
            setText(empty || item == null ? null : text.apply(item));
          }
        });
    table.getColumns().add(column);
    return column;
  }

  static <R> void amount(
      TableView<R> table,
      String title,
      double width,
      Function<R, Long> value,
      Function<Long, String> text) {
    column(table, title, width, value, text).getStyleClass().add(Tweaks.ALIGN_RIGHT);
  }

  /** Keeps the order that the user chose. */
  static <R> void refill(TableView<R> table, List<R> rows) {
    var order = table.getComparator();
    Widgets.update(table.getItems(), order == null ? rows : rows.stream().sorted(order).toList());
  }
}
