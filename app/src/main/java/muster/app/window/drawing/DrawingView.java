package muster.app.window.drawing;

import static muster.app.window.ui.Widgets.iconButton;
import static muster.app.window.ui.Widgets.styled;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Widgets;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Subject;
import muster.engine.layout.Viewport;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A drawing that can be panned, zoomed and picked from. It paints at most once a frame. */
public final class DrawingView {
  private static final double ZOOM_STEP = 1.25;
  private static final double WHEEL_NOTCH = 40;
  private static final double KEY_STEP = 60;
  private static final double MARGIN = 16;
  private static final double PICK_PIXELS = 5;

  private final ObservableValue<Drawing> drawing;
  private final ObservableValue<Emphasis> emphasis;
  private final Selection selection;
  private final ObjectProperty<Viewport> viewport =
      new SimpleObjectProperty<>(Viewport.ACTUAL_SIZE);
  private final Canvas canvas = new Canvas();
  private final Pane root =
      new Pane() {
        @Override
        protected void layoutChildren() {
          refresh();
        }
      };
  private final Palette palette = new Palette(this::invalidate);
  private final Painter painter = new Painter(canvas, palette);
  private final HBox tools = styled(new HBox(), "zoom-tools");
  private Point dragFrom = new Point(0, 0);
  private boolean stale = true;

  /** Until the user moves it, the drawing stays fitted as the window changes size. */
  private boolean fitted = true;

  public DrawingView(
      String id,
      ObservableValue<Drawing> drawing,
      ObservableValue<Emphasis> emphasis,
      Selection selection) {
    this.drawing = drawing;
    this.emphasis = emphasis;
    this.selection = selection;
    Label zoom = Widgets.label(viewport.map(v -> Math.round(v.scale() * 100) + "%"), "zoom-level");
    tools
        .getChildren()
        .addAll(
            iconButton(Feather.MINUS, id + "-zoom-out", "Zoom out", this::zoomOut),
            zoom,
            iconButton(Feather.PLUS, id + "-zoom-in", "Zoom in", this::zoomIn),
            iconButton(Feather.MAXIMIZE, id + "-fit", "Fit the drawing", this::fit));
    canvas.setManaged(false);
    tools.setManaged(false);
    root.getChildren().addAll(palette.node(), canvas, tools);
    root.setMinSize(0, 0);
    root.setFocusTraversable(true);
    root.setUserData(this);
    Widgets.named(styled(root, "drawing"), id, "Drawing of the cluster");

    drawing.addListener((_, _, _) -> fit());
    emphasis.addListener((_, _, _) -> invalidate());
    selection.subjects().addListener((_, _, _) -> revealSelection());
    listenToInput();
  }

  public Pane node() {
    return root;
  }

  public void zoomIn() {
    moveTo(viewport.get().zoomed(ZOOM_STEP, screen().centre()));
  }

  public void zoomOut() {
    moveTo(viewport.get().zoomed(1 / ZOOM_STEP, screen().centre()));
  }

  public void fit() {
    fitted = true;
    invalidate();
  }

  /** Where the middle of a subject shows, in the coordinates of {@link #node}. */
  public @Nullable Point locate(Subject subject) {
    Rect bounds = drawing.getValue().boundsOf(subject);
    return bounds == null ? null : viewport.get().toScreen(bounds.centre());
  }

  private void listenToInput() {
    canvas.setOnMousePressed(
        event -> {
          root.requestFocus();
          dragFrom = pointOf(event);
        });
    canvas.setOnMouseDragged(
        event -> {
          if (event.isStillSincePress()) return;
          canvas.setCursor(Cursor.CLOSED_HAND);
          moveTo(viewport.get().panned(event.getX() - dragFrom.x(), event.getY() - dragFrom.y()));
          dragFrom = pointOf(event);
        });
    canvas.setOnMouseReleased(this::hover);
    canvas.setOnMouseMoved(this::hover);
    canvas.setOnMouseClicked(this::click);
    canvas.setOnScroll(
        event ->
            zoomAt(
                Math.pow(ZOOM_STEP, event.getDeltaY() / WHEEL_NOTCH), event.getX(), event.getY()));
    canvas.setOnZoom(event -> zoomAt(event.getZoomFactor(), event.getX(), event.getY()));
    root.setOnKeyPressed(this::press);
  }

  private void zoomAt(double factor, double x, double y) {
    moveTo(viewport.get().zoomed(factor, new Point(x, y)));
  }

  private void hover(MouseEvent event) {
    canvas.setCursor(subjectAt(event) == null ? Cursor.DEFAULT : Cursor.HAND);
  }

  private void click(MouseEvent event) {
    if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress()) return;
    Subject subject = subjectAt(event);
    if (subject == null) {
      selection.clear();
    } else if (event.isShortcutDown() || event.isShiftDown()) {
      selection.toggle(subject);
    } else {
      selection.select(subject);
    }
  }

  private void press(KeyEvent event) {
    if (!root.equals(event.getTarget())) return;
    switch (event.getCode()) {
      case LEFT -> moveTo(viewport.get().panned(KEY_STEP, 0));
      case RIGHT -> moveTo(viewport.get().panned(-KEY_STEP, 0));
      case UP -> moveTo(viewport.get().panned(0, KEY_STEP));
      case DOWN -> moveTo(viewport.get().panned(0, -KEY_STEP));
      case ESCAPE -> selection.clear();
      default -> {
        return;
      }
    }
    event.consume();
  }

  private @Nullable Subject subjectAt(MouseEvent event) {
    Viewport view = viewport.get();
    return drawing.getValue().subjectAt(view.toDrawing(pointOf(event)), PICK_PIXELS / view.scale());
  }

  /** What is picked in another view is brought into sight here. */
  private void revealSelection() {
    invalidate();
    Subject only = selection.only();
    Rect bounds = only == null ? null : drawing.getValue().boundsOf(only);
    Rect visible = viewport.get().visible(root.getWidth(), root.getHeight());
    if (!fitted && bounds != null && !visible.intersects(bounds)) {
      moveTo(viewport.get().placing(bounds.centre(), screen().centre()));
    }
  }

  private void moveTo(Viewport view) {
    fitted = false;
    viewport.set(view);
    invalidate();
  }

  private void invalidate() {
    stale = true;
    root.requestLayout();
  }

  private void refresh() {
    tools.autosize();
    tools.relocate(
        root.getWidth() - tools.getWidth() - MARGIN / 2,
        root.getHeight() - tools.getHeight() - MARGIN / 2);
    if (!stale && canvas.getWidth() == root.getWidth() && canvas.getHeight() == root.getHeight()) {
      return;
    }
    stale = false;
    canvas.setWidth(root.getWidth());
    canvas.setHeight(root.getHeight());
    if (fitted) viewport.set(Viewport.fitting(drawing.getValue().bounds(), screen()));
    Emphasis shown =
        emphasis.getValue().selecting(drawing.getValue().spread(selection.subjects().getValue()));
    painter.paint(drawing.getValue(), shown, viewport.get());
  }

  private Rect screen() {
    return new Rect(0, 0, root.getWidth(), root.getHeight() - tools.getHeight()).grown(-MARGIN);
  }

  private static Point pointOf(MouseEvent event) {
    return new Point(event.getX(), event.getY());
  }
}
