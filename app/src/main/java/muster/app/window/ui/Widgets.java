package muster.app.window.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small parts that all views share. Their looks are in muster.css. */
public final class Widgets {
  /** A cell's padding and its list's scroll bar. */
  private static final double CELL_MARGINS = 32;

  private Widgets() {}

  public static <T extends Node> T styled(T node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  /** Gives a control its id and the name by which a screen reader calls it. */
  public static <T extends Node> T named(T node, String id, String accessibleName) {
    node.setId(id);
    node.setAccessibleText(accessibleName);
    return node;
  }

  /** Lets a node take the spare room of its row or column. */
  public static <T extends Node> T growing(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  /** Makes a label fill what its row has left, and be the first to be cut short. */
  public static Label elastic(Label label) {
    label.setPrefWidth(0);
    label.setMaxWidth(Double.MAX_VALUE);
    return growing(label);
  }

  /** Keeps a node whole when its row is short of room. */
  public static <T extends Region> T rigid(T node) {
    node.setMinWidth(Region.USE_PREF_SIZE);
    return node;
  }

  public static <T extends Node> T shownWhen(T node, ObservableValue<Boolean> condition) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(condition);
    return node;
  }

  /** A new control has no skin until the next frame, and without one it would drop keys. */
  public static void focus(Node control) {
    control.applyCss();
    control.requestFocus();
  }

  public static Region spacer() {
    return growing(new Region());
  }

  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  /** A workspace's three columns. The user can move the line between the last two. */
  public static HBox columns(Node sidebar, Node main, Node aside, double mainShare) {
    var split = new SplitPane(main, aside);
    split.setDividerPositions(mainShare);
    return new HBox(sidebar, growing(split));
  }

  public static Label label(String text, String... styleClasses) {
    return styled(new Label(text), styleClasses);
  }

  public static Label label(ObservableValue<String> text, String... styleClasses) {
    Label label = label("", styleClasses);
    label.textProperty().bind(text);
    return label;
  }

  /** Makes a label wrap onto as many lines as it needs. */
  public static Label wrapping(Label label) {
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** The strip on top of a panel: its title, then its tools at the right. */
  public static HBox header(String title, Node... tools) {
    return header(rigid(label(title, "panel-title")), tools);
  }

  public static HBox header(ObservableValue<String> title, Node... tools) {
    return header(label(title, "panel-title"), tools);
  }

  private static HBox header(Label title, Node... tools) {
    HBox header = styled(new HBox(title, spacer()), "panel-header");
    header.getChildren().addAll(tools);
    return header;
  }

  public static Button iconButton(Ikon icon, String id, String name, Runnable action) {
    Button button = named(new Button(null, new FontIcon(icon)), id, name);
    button.setTooltip(new Tooltip(name));
    button.setOnAction(_ -> action.run());
    return styled(button, Styles.BUTTON_ICON, Styles.FLAT, "tool");
  }

  public static Button copyButton(String id, String name, Supplier<String> text) {
    return copyButtonFor(id, name, clipboard -> clipboard.accept(text.get()));
  }

  /** A button that copies text once it has been fetched, and then shows a tick for a moment. */
  public static Button copyButtonFor(String id, String name, Consumer<Consumer<String>> fetch) {
    var icon = new FontIcon(Feather.COPY);
    var reset = new PauseTransition(Duration.seconds(1.5));
    reset.setOnFinished(_ -> icon.setIconCode(Feather.COPY));
    Consumer<String> clipboard =
        text -> {
          copy(text);
          icon.setIconCode(Feather.CHECK);
          reset.playFromStart();
        };
    Button button = iconButton(Feather.COPY, id, name, () -> fetch.accept(clipboard));
    button.setGraphic(icon);
    return button;
  }

  public static void copy(String text) {
    var content = new ClipboardContent();
    content.putString(text);
    Clipboard.getSystemClipboard().setContent(content);
  }

  /** Makes a toggle stand for one value of a property. */
  public static <T> void choose(Toggle toggle, ToggleGroup group, T value, Property<T> chosen) {
    toggle.setToggleGroup(group);
    chosen.subscribe(now -> toggle.setSelected(value.equals(now)));
    toggle
        .selectedProperty()
        .addListener((_, _, selected) -> {
          if (selected) chosen.setValue(value);
        });
  }

  public static ScrollPane scrolling(Node content) {
    var pane = new ScrollPane(content);
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return pane;
  }

  /** What an empty view shows: what belongs here, and what to do next. */
  public static VBox emptyState(Ikon icon, String title, String advice, Node... actions) {
    var box =
        new VBox(new FontIcon(icon), label(title, "headline"), wrapping(label(advice, "advice")));
    box.getChildren().addAll(actions);
    return styled(box, "empty-state");
  }

  /** Sets how a list shows its items. Cells keep to the list's width, so long text is cut short. */
  public static <T> void showItems(ListView<T> list, BiConsumer<ListCell<T>, T> show) {
    list.setCellFactory(_ -> {
      ListCell<T> cell =
          new ListCell<>() {
            @Override
            protected void updateItem(T item, boolean empty) {
              super.updateItem(item, empty);
              setText(null);
              setGraphic(null);
              if (!empty && item != null) show.accept(this, item);
            }
          };
      cell.setPrefWidth(0);
      return cell;
    });
  }

  /** Fills a cell with an icon, a title and a quieter second line. */
  public static void showTwoLines(ListCell<?> cell, Node icon, String title, String detail) {
    var lines = new VBox(label(title, "item-title"), label(detail, "item-detail"));
    lines.setMinWidth(0);
    fill(cell, row(icon, lines), title + ", " + detail);
  }

  /** Gives a cell content as wide as the list, so that text in it wraps or is cut short. */
  public static void fill(ListCell<?> cell, Region content, String accessibleText) {
    // A cell is measured before it is given a width, so the width comes from the list.
    ListView<?> list = cell.getListView();
    content.prefWidthProperty().bind(list.widthProperty().subtract(CELL_MARGINS));
    content.setMinWidth(0);
    cell.setGraphic(new Group(content));
    cell.setAccessibleText(accessibleText);
  }

  /** Changes only the items that differ, so a list keeps its place and its selection. */
  public static <T> void update(List<T> shown, List<T> wanted) {
    int common = Math.min(shown.size(), wanted.size());
    for (int i = 0; i < common; i++) {
      if (!shown.get(i).equals(wanted.get(i))) shown.set(i, wanted.get(i));
    }
    shown.subList(common, shown.size()).clear();
    shown.addAll(wanted.subList(common, wanted.size()));
  }

  /** Reports the item that the user moves to, or clicks again. */
  public static <T> void onPick(ListView<T> list, Consumer<T> pick) {
    Runnable report =
        () -> {
          T item = list.getSelectionModel().getSelectedItem();
          if (item != null) pick.accept(item);
        };
    list.setOnMouseClicked(_ -> report.run());
    list.setOnKeyReleased(event -> {
      if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.SPACE) report.run();
    });
  }
}
