package muster.engine.layout;

import java.util.ArrayList;
import java.util.List;

/** A drawing as a picture to take away: its shapes on paper, with a legend under them. */
public record Sheet(Rect bounds, List<Shape> shapes) {
  private static final double MARGIN = 24;
  private static final double LINE = 18;

  /** With the detail that can be read at this scale. */
  public static Sheet of(Drawing drawing, double scale) {
    List<Shape> shapes = new ArrayList<>();
    drawing.figures().forEach(figure -> shapes.addAll(figure.shapesAt(scale)));
    Rect bounds = drawing.bounds();
    var at = new Point(bounds.x(), bounds.bottom() + MARGIN);
    for (Legend.Entry entry : drawing.legend().entries()) {
      if (drawing.hides(entry)) continue;
      String text = entry.network().name() + " · " + entry.detail();
      var label =
          new Shape.Label(at.plus(16, 0), text, Shape.Face.CAPTION, Shape.Align.START, Ink.TEXT);
      shapes.add(new Shape.Box(new Rect(at.x(), at.y() - 5, 10, 10), 2, entry.ink(), Ink.NONE));
      shapes.add(label);
      bounds = bounds.union(label.bounds());
      at = at.plus(0, LINE);
    }
    Rect paper = bounds.grown(MARGIN);
    shapes.addFirst(new Shape.Box(paper, 0, Ink.PAPER, Ink.NONE));
    return new Sheet(paper, shapes);
  }
}
