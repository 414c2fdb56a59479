package muster.app.window.cluster;

import java.util.Set;
import muster.app.window.drawing.DrawingView;
import muster.engine.edit.Arranging;
import muster.engine.layout.Drawing;
import muster.engine.layout.Folding;
import muster.engine.layout.Ink;
import muster.engine.layout.Picking;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape;
import muster.engine.layout.Subject;
import muster.engine.project.Project;

/** Moves the selected hosts and switches. */
final class MoveDrag implements Drag {
  /** Up to here the drawing is laid out again at each step; past it, outlines are moved. */
  private static final int MOST_HOSTS_MOVED_LIVE = 128;

  private final ClusterViewModel model;
  private final DrawingView view;
  private final Drawing drawing;
  private final Set<Subject> moving;
  private final Rect held;
  private final Point start;
  private double dx;
  private double dy;

  MoveDrag(ClusterViewModel model, DrawingView view, Rect held, Point start) {
    this.model = model;
    this.view = view;
    this.held = held;
    this.start = start;
    drawing = model.drawing().getValue();
    moving = new Folding(drawing).standIns(model.editor().selected());
  }

  @Override
  public void moveTo(Point point, boolean snapping) {
    Rect box = held.moved(point.x() - start.x(), point.y() - start.y());
    Point corner = snapping ? new Picking(drawing).snap(box, moving) : new Point(box.x(), box.y());
    dx = corner.x() - held.x();
    dy = corner.y() - held.y();
    if (drawing.cluster().hosts().size() <= MOST_HOSTS_MOVED_LIVE) {
      Project moved = Arranging.move(model.editor().project(), drawing, moving, dx, dy);
      view.setPreview(Drawing.of(moved).hiding(model.hiddenLayers().getValue()));
      return;
    }
    Rect visible = view.viewport().visible(view.node().getWidth(), view.node().getHeight());
    view.setOverlay(
        drawing.cards().stream()
            .filter(card -> moving.contains(card.subject()))
            .map(card -> card.bounds().moved(dx, dy))
            .filter(visible::intersects)
            .<Shape>map(place -> new Shape.Box(place, 0, Ink.ACCENT_WASH, Ink.ACCENT))
            .toList());
  }

  @Override
  public void drop() {
    if (dx != 0 || dy != 0) model.editor().move(drawing, dx, dy, null);
  }
}
