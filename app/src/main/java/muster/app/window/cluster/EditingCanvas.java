package muster.app.window.cluster;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import muster.app.window.drawing.DrawingView;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.check.Finding;
import muster.engine.layout.Drawing;
import muster.engine.layout.Folding;
import muster.engine.layout.Point;
import muster.engine.layout.Subject;
import org.jspecify.annotations.Nullable;

/** The drawing with what floats over it: menus, the field for a new name, and notices. */
final class EditingCanvas {
  private static final Duration NOTICE_TIME = Duration.seconds(7);
  private static final int MOST_FINDINGS_IN_A_TIP = 4;

  private final ClusterViewModel model;
  private final DrawingView view;
  private final Pointer pointer;
  private final TextField nameField = Widgets.named(new TextField(), "new-name", "New name");
  private final ContextMenu menu = new ContextMenu();
  private final StackPane root;
  private @Nullable Subject renaming;

  EditingCanvas(ClusterViewModel model, Node whenEmpty) {
    this.model = model;
    view =
        new DrawingView(
            "cluster-drawing",
            model.drawing(),
            model.marks().map(Marks::emphasis),
            model.selection());
    view.keepPlaceOnEdits();
    pointer = new Pointer(model, view, this::startRenaming);
    new Keys(model, view, pointer, this::startRenaming).listen();
    var idle = model.isEmpty().flatMap(empty -> pointer.dragging().map(busy -> empty && !busy));
    whenEmpty.setPickOnBounds(false);
    root = new StackPane(view.node(), Widgets.shownWhen(whenEmpty, idle), notice(), nameField);
    root.setMinSize(0, 0);
    model
        .isEmpty()
        .subscribe(_ -> {
          if (!pointer.dragging().getValue()) view.fit();
        });
    prepareNameField();
    listenForMenus();
    explainBadges();
  }

  Node node() {
    return root;
  }

  DrawingView view() {
    return view;
  }

  Pointer pointer() {
    return pointer;
  }

  void startRenaming() {
    Set<Subject> selected = model.editor().selected();
    Subject first = selected.stream().findFirst().orElse(null);
    if (first == null || !(first.isDevice() || first.kind() == Subject.Kind.PORT)) return;
    if (first.isDevice() && selected.size() > 1) {
      model.tell(new Notice(Tone.NOTE, "To rename several hosts, type a range in the inspector."));
      return;
    }
    renaming = first;
    Point at = anchor();
    nameField.setText(model.editor().nameOf(first));
    nameField.resizeRelocate(at.x(), at.y(), 190, 28);
    nameField.setVisible(true);
    Widgets.focus(nameField);
    nameField.selectAll();
  }

  /** Opens a menu at the selection. */
  void offer(List<MenuItem> items) {
    Point at = anchor().plus(24, 24);
    offer(items, root.localToScreen(at.x(), at.y()));
  }

  private void offer(List<MenuItem> items, Point2D onScreen) {
    menu.hide();
    menu.getItems().setAll(items);
    // With a window as its owner rather than a node, any click elsewhere closes it.
    menu.show(root.getScene().getWindow(), onScreen.getX(), onScreen.getY());
  }

  /** The corner of the first selected thing, kept inside the canvas. */
  private Point anchor() {
    Drawing drawing = model.drawing().getValue();
    Point corner =
        model.editor().selected().stream()
            .limit(1)
            .flatMap(subject -> Stream.ofNullable(drawing.boundsOf(subject)))
            .map(box -> view.viewport().toScreen(new Point(box.x(), box.y())))
            .findFirst()
            .orElse(new Point(root.getWidth() / 3, root.getHeight() / 3));
    return new Point(
        Math.max(0, Math.min(corner.x(), root.getWidth() - 200)),
        Math.max(0, Math.min(corner.y(), root.getHeight() - 40)));
  }

  private void prepareNameField() {
    nameField.setManaged(false);
    nameField.setVisible(false);
    nameField.setOnAction(_ -> {
      if (rename()) view.node().requestFocus();
    });
    nameField.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() != KeyCode.ESCAPE) return;
          renaming = null;
          view.node().requestFocus();
          event.consume();
        });
    nameField
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (focused) return;
          rename();
          renaming = null;
          nameField.setVisible(false);
        });
  }

  /** Returns whether nothing is left to correct. */
  private boolean rename() {
    if (renaming != null && model.editor().rename(renaming, nameField.getText().strip())) {
      renaming = null;
    }
    return renaming == null;
  }

  private void listenForMenus() {
    // A menu waits for the button to come up, since dragging with it pans.
    view.surface()
        .addEventHandler(
            MouseEvent.MOUSE_CLICKED,
            event -> {
              if (event.getButton() != MouseButton.SECONDARY || !event.isStillSincePress()) return;
              Subject subject = pointer.subjectAt(pointer.pointOf(event));
              if (subject == null || !model.editor().selected().contains(subject)) {
                view.pick(subject, false);
              }
              offer(
                  model.actions().contextItems(),
                  new Point2D(event.getScreenX(), event.getScreenY()));
            });
    view.node()
        .setOnContextMenuRequested(event -> {
          if (event.isKeyboardTrigger()) offer(model.actions().contextItems());
        });
  }

  private void explainBadges() {
    var tip = new Tooltip();
    tip.setWrapText(true);
    tip.setMaxWidth(460);
    tip.setShowDuration(Duration.INDEFINITE);
    view.surface()
        .addEventHandler(
            MouseEvent.MOUSE_MOVED,
            event -> {
              String text = findingsAt(pointer.pointOf(event));
              if (text.equals(tip.getText())) return;
              tip.hide();
              tip.setText(text);
              Tooltip.uninstall(view.surface(), tip);
              if (!text.isEmpty()) Tooltip.install(view.surface(), tip);
            });
  }

  private String findingsAt(Point point) {
    Subject subject = view.subjectAt(point);
    if (subject == null) return "";
    List<Subject> behind = new Folding(model.drawing().getValue()).behind(subject);
    List<Finding> findings = model.marks().getValue().on(Subject.names(behind, Subject.Kind.HOST));
    return Findings.explain(findings.stream().limit(MOST_FINDINGS_IN_A_TIP).toList());
  }

  private Node notice() {
    Label label = Widgets.wrapping(Widgets.label("", "notice"));
    label.setId("notice");
    label.setMouseTransparent(true);
    StackPane.setAlignment(label, Pos.BOTTOM_CENTER);
    StackPane.setMargin(label, new Insets(0, 16, 52, 16));
    var fading = new PauseTransition(NOTICE_TIME);
    fading.setOnFinished(_ -> model.tell(null));
    model
        .notice()
        .subscribe(notice -> {
          label.setVisible(notice.isPresent());
          if (notice.isEmpty()) return;
          label.setText(notice.get().text());
          notice.get().tone().applyTo(label);
          label.setGraphic(notice.get().tone().icon());
          fading.playFromStart();
        });
    return label;
  }
}
