package muster.app.window.cluster;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import muster.app.window.drawing.DrawingView;
import muster.engine.cluster.Cable.End;
import muster.engine.layout.Group;
import muster.engine.layout.Picking;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Subject;
import org.jspecify.annotations.Nullable;

/** What the left button does on the canvas. Other buttons, or Space held down, leave it to pan. */
final class Pointer {
  /** How far a press may wander and still be a click. */
  private static final double SLACK_PIXELS = 4;

  private static final double EDGE_STEP = 14;

  private final ClusterViewModel model;
  private final DrawingView view;
  private final Runnable rename;
  private final BooleanProperty dragging = new SimpleBooleanProperty();
  private @Nullable MouseEvent press;
  private @Nullable Drag drag;
  private boolean panning;

  Pointer(ClusterViewModel model, DrawingView view, Runnable rename) {
    this.model = model;
    this.view = view;
    this.rename = rename;
    Node surface = view.surface();
    surface.addEventFilter(MouseEvent.ANY, this::filter);
    surface.setOnMouseMoved(event -> surface.setCursor(cursorAt(pointOf(event))));
    view.node().focusedProperty().addListener((_, _, _) -> panning = false);
  }

  ObservableValue<Boolean> dragging() {
    return dragging;
  }

  void setPanning(boolean held) {
    panning = held;
  }

  /** Makes a palette button a source of drags that end on the canvas. */
  void carry(Node button, Tool tool) {
    button.setOnDragDetected(_ -> {
      view.node().requestFocus();
      begin(new ToolDrag(model, view, tool));
    });
    button.setOnMouseDragged(this::follow);
    button.setOnMouseReleased(event -> {
      Point2D local = view.node().sceneToLocal(event.getSceneX(), event.getSceneY());
      if (view.node().getLayoutBounds().contains(local)) drop(event);
      cancel();
    });
  }

  /** Returns whether there was a drag to give up. */
  boolean cancel() {
    boolean was = drag != null;
    drag = null;
    press = null;
    dragging.set(false);
    view.setOverlay(List.of());
    view.setPreview(null);
    return was;
  }

  /** The port, host, switch or cable under the pointer. */
  @Nullable Subject subjectAt(Point point) {
    End socket = picking().socketAt(point, view.viewport().scale());
    if (socket == null) return view.subjectAt(point);
    return socket.isSwitch() ? Subject.at(socket) : Subject.port(socket);
  }

  Point pointOf(MouseEvent event) {
    Point2D local = view.node().sceneToLocal(event.getSceneX(), event.getSceneY());
    return view.viewport().toDrawing(new Point(local.getX(), local.getY()));
  }

  private void filter(MouseEvent event) {
    if (event.getButton() != MouseButton.PRIMARY || (panning && press == null)) return;
    event.consume();
    var type = event.getEventType();
    if (type.equals(MouseEvent.MOUSE_PRESSED)) {
      view.node().requestFocus();
      press = event;
    } else if (type.equals(MouseEvent.MOUSE_DRAGGED) && press != null) {
      double distance = Math.hypot(event.getX() - press.getX(), event.getY() - press.getY());
      if (drag == null && distance > SLACK_PIXELS) begin(dragFrom(press));
      scrollAtEdge(event);
      follow(event);
    } else if (type.equals(MouseEvent.MOUSE_RELEASED) && press != null) {
      if (drag == null) click(press);
      drop(event);
      cancel();
    }
  }

  private Drag dragFrom(MouseEvent event) {
    Point start = pointOf(event);
    End socket = picking().socketAt(start, view.viewport().scale());
    if (socket != null) return new CableDrag(model, view, socket);
    Subject subject = view.subjectAt(start);
    Rect card = subject == null ? null : model.drawing().getValue().boundsOf(subject);
    // A switch's rails are picked as the switch, but a band may start on them.
    if (subject == null || card == null || !subject.isDevice() || !card.contains(start)) {
      return new BandDrag(model, view, start, isAdding(event));
    }
    if (!model.editor().selected().contains(subject)) view.pick(subject, isAdding(event));
    return new MoveDrag(model, view, card, start);
  }

  private void begin(Drag started) {
    if (started instanceof MoveDrag || started instanceof ToolDrag) view.hold();
    drag = started;
    dragging.set(true);
  }

  private void follow(MouseEvent event) {
    if (drag != null) drag.moveTo(pointOf(event), !event.isAltDown());
  }

  private void drop(MouseEvent event) {
    follow(event);
    if (drag != null) drag.drop();
  }

  private void scrollAtEdge(MouseEvent event) {
    double dx = Math.clamp(event.getX(), 0, view.node().getWidth()) - event.getX();
    double dy = Math.clamp(event.getY(), 0, view.node().getHeight()) - event.getY();
    if (drag != null && (dx != 0 || dy != 0)) {
      view.pan(Math.signum(dx) * EDGE_STEP, Math.signum(dy) * EDGE_STEP);
    }
  }

  private void click(MouseEvent event) {
    Point point = pointOf(event);
    Optional<Group> toggled = picking().toggleAt(point, view.viewport().scale());
    if (toggled.isPresent()) {
      model.editor().collapse(List.of(toggled.get()), !toggled.get().collapsed());
      return;
    }
    view.pick(subjectAt(point), isAdding(event));
    if (event.getClickCount() == 2 && !isAdding(event)) rename.run();
  }

  private Cursor cursorAt(Point point) {
    if (panning) return Cursor.OPEN_HAND;
    if (picking().socketAt(point, view.viewport().scale()) != null) return Cursor.CROSSHAIR;
    return view.subjectAt(point) == null ? Cursor.DEFAULT : Cursor.HAND;
  }

  private Picking picking() {
    return new Picking(model.drawing().getValue());
  }

  private static boolean isAdding(MouseEvent event) {
    return event.isShiftDown() || event.isShortcutDown();
  }
}
