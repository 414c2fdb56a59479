package muster.app.window.drawing;

import static muster.app.window.ui.Widgets.iconButton;
import static muster.app.window.ui.Widgets.styled;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.Node;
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
import muster.engine.layout.Folding;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape;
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

  /** Where the automatic layout puts a small cluster, which an empty drawing keeps in sight. */
  private static final Point FIRST_CARDS = new Point(150, 130);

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
  private List<Shape> overlay = List.of();
  private @Nullable Drawing preview;
  private boolean keepsItsPlace;
  private boolean mustReveal;

  /** What stands out, the selection included; null when it must be worked out again. */
  private @Nullable Emphasis standingOut;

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

    drawing.addListener((_, _, _) -> {
      fitted |= !keepsItsPlace;
      restyle();
    });
    emphasis.addListener((_, _, _) -> restyle());
    selection
        .subjects()
        .addListener((_, _, _) -> {
          mustReveal = true;
          restyle();
        });
    listenToInput();
  }

  public Pane node() {
    return root;
  }

  public void zoomIn() {
    zoom(ZOOM_STEP);
  }

  public void zoomOut() {
    zoom(1 / ZOOM_STEP);
  }

  public void zoom(double factor) {
    moveTo(viewport.get().zoomed(factor, screen().centre()));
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

  /** From now on a new drawing is an edit of the last, and is not fitted afresh. */
  public void keepPlaceOnEdits() {
    keepsItsPlace = true;
  }

  /** Stops fitting, so that what the user puts down stays under the pointer. */
  public void hold() {
    fitted = false;
  }

  public void pan(double dx, double dy) {
    moveTo(viewport.get().panned(dx, dy));
  }

  /** Brings the things into sight, near enough to read if they fit. */
  public void show(Collection<Subject> subjects) {
    boundsOf(subjects).ifPresent(area -> moveTo(Viewport.fitting(area.grown(KEY_STEP), screen())));
  }

  /**
   * Pans to the things if none of the area that they span is in sight. Returns whether any is
   * drawn.
   */
  public boolean reveal(Collection<Subject> subjects) {
    Optional<Rect> area = boundsOf(subjects);
    Rect visible = viewport.get().visible(root.getWidth(), root.getHeight()).grown(-MARGIN);
    area.filter(bounds -> !fitted && !visible.intersects(bounds))
        .ifPresent(bounds -> moveTo(viewport.get().placing(bounds.centre(), screen().centre())));
    return area.isPresent();
  }

  /** Paints these shapes on top, in the drawing's coordinates. */
  public void setOverlay(List<Shape> shapes) {
    overlay = shapes;
    invalidate();
  }

  /** Shows what a drag would make of the drawing; null shows the drawing itself again. */
  public void setPreview(@Nullable Drawing other) {
    preview = other;
    invalidate();
  }

  public Viewport viewport() {
    return viewport.get();
  }

  /** What takes the pointer's events: all of {@link #node} but its buttons. */
  public Node surface() {
    return canvas;
  }

  public Palette palette() {
    return palette;
  }

  /** The foremost thing at a point of the drawing. */
  public @Nullable Subject subjectAt(Point point) {
    return drawing.getValue().subjectAt(point, PICK_PIXELS / viewport.get().scale());
  }

  private void listenToInput() {
    canvas.setOnMousePressed(event -> {
      root.requestFocus();
      dragFrom = pointOf(event);
    });
    canvas.setOnMouseDragged(event -> {
      if (event.isStillSincePress()) return;
      canvas.setCursor(Cursor.CLOSED_HAND);
      moveTo(viewport.get().panned(event.getX() - dragFrom.x(), event.getY() - dragFrom.y()));
      dragFrom = pointOf(event);
    });
    canvas.setOnMouseReleased(this::hover);
    canvas.setOnMouseMoved(this::hover);
    canvas.setOnMouseClicked(this::click);
    canvas.setOnScroll(event ->
        zoomAt(Math.pow(ZOOM_STEP, event.getDeltaY() / WHEEL_NOTCH), event.getX(), event.getY()));
    canvas.setOnZoom(event -> zoomAt(event.getZoomFactor(), event.getX(), event.getY()));
    root.setOnKeyPressed(this::press);
  }

  /** Selects all that a figure stands for, or with {@code adding}, puts it in or takes it out. */
  public void pick(@Nullable Subject subject, boolean adding) {
    List<Subject> all =
        subject == null ? List.of() : new Folding(drawing.getValue()).behind(subject);
    if (adding) {
      selection.toggleAll(all);
    } else {
      selection.selectAll(all);
    }
  }

  private void zoomAt(double factor, double x, double y) {
    moveTo(viewport.get().zoomed(factor, new Point(x, y)));
  }

  private void hover(MouseEvent event) {
    canvas.setCursor(subjectAt(event) == null ? Cursor.DEFAULT : Cursor.HAND);
  }

  private void click(MouseEvent event) {
    if (event.getButton() != MouseButton.PRIMARY || !event.isStillSincePress()) return;
    pick(subjectAt(event), event.isShortcutDown() || event.isShiftDown());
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
    return subjectAt(viewport.get().toDrawing(pointOf(event)));
  }

  private void moveTo(Viewport view) {
    fitted = false;
    viewport.set(view);
    invalidate();
  }

  private Optional<Rect> boundsOf(Collection<Subject> subjects) {
    return subjects.stream()
        .map(drawing.getValue()::boundsOf)
        .filter(Objects::nonNull)
        .reduce(Rect::union);
  }

  private void restyle() {
    standingOut = null;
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
    Drawing current = drawing.getValue();
    if (fitted) {
      viewport.set(
          current.figures().isEmpty()
              ? Viewport.ACTUAL_SIZE.placing(FIRST_CARDS, screen().centre())
              : Viewport.fitting(current.bounds(), screen()));
    }
    // What was just added to a large cluster is selected before it is drawn.
    if (mustReveal) mustReveal = !reveal(selection.subjects().getValue());
    if (standingOut == null) {
      Set<Subject> selected = current.spread(selection.subjects().getValue());
      standingOut = new Folding(current).fold(emphasis.getValue().selecting(selected));
    }
    painter.paint(preview == null ? current : preview, standingOut, viewport.get());
    painter.paint(overlay);
  }

  private Rect screen() {
    return new Rect(0, 0, root.getWidth(), root.getHeight() - tools.getHeight()).grown(-MARGIN);
  }

  private static Point pointOf(MouseEvent event) {
    return new Point(event.getX(), event.getY());
  }
}
