package muster.engine.layout;

import java.util.List;

/**
 * The shapes of one host, switch or cable: the unit of culling, picking and highlighting.
 *
 * @param near what is drawn while small text can be read
 * @param far what is drawn instead from further away
 */
public record Figure(Subject subject, Rect bounds, List<Shape> near, List<Shape> far) {
  private static final double READABLE_SCALE = 0.62;

  /** A figure that is mostly lines. */
  static Figure wire(Subject subject, List<Shape> near, List<Shape> far) {
    Rect bounds = near.stream().map(Shape::bounds).reduce(Rect::union).orElse(Rect.EMPTY);
    return new Figure(subject, bounds, near, far);
  }

  public static boolean isNear(double scale) {
    return scale >= READABLE_SCALE;
  }

  public List<Shape> shapesAt(double scale) {
    return isNear(scale) ? near : far;
  }

  boolean isWire() {
    return near.getFirst() instanceof Shape.Line;
  }

  boolean isAt(Point point, double tolerance) {
    if (!isWire()) return bounds.contains(point);
    return bounds.grown(tolerance).contains(point)
        && near.stream().anyMatch(s -> s instanceof Shape.Line l && l.passes(point, tolerance));
  }
}
