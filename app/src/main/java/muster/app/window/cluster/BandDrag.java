package muster.app.window.cluster;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.app.window.drawing.DrawingView;
import muster.engine.layout.Figure;
import muster.engine.layout.Folding;
import muster.engine.layout.Ink;
import muster.engine.layout.Picking;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape;
import muster.engine.layout.Subject;

/** Selects the hosts and switches that a rubber band touches. */
final class BandDrag implements Drag {
  private final ClusterViewModel model;
  private final DrawingView view;
  private final Point start;
  private final Set<Subject> kept;
  private List<Subject> touched = List.of();

  BandDrag(ClusterViewModel model, DrawingView view, Point start, boolean adding) {
    this.model = model;
    this.view = view;
    this.start = start;
    kept = adding ? model.editor().selected() : Set.of();
    model.selection().selectAll(kept);
  }

  @Override
  public void moveTo(Point point, boolean snapping) {
    Rect band = Rect.around(List.of(start, point));
    List<Figure> cards = new Picking(model.drawing().getValue()).cardsIn(band);
    touched = cards.stream().map(Figure::subject).toList();
    List<Shape> shapes = new ArrayList<>();
    cards.forEach(card -> shapes.add(new Shape.Box(card.bounds(), 0, Ink.ACCENT_WASH, Ink.NONE)));
    shapes.add(new Shape.Box(band, 0, Ink.NONE, Ink.ACCENT));
    view.setOverlay(shapes);
  }

  @Override
  public void drop() {
    var folding = new Folding(model.drawing().getValue());
    Set<Subject> all = new LinkedHashSet<>(kept);
    touched.forEach(subject -> all.addAll(folding.behind(subject)));
    model.selection().selectAll(all);
  }
}
