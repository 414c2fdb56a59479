package muster.engine.layout;

/** A place in the drawing. One unit is one pixel at a zoom of 100%, and y grows downwards. */
public record Point(double x, double y) {
  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  double distanceToSegment(Point from, Point to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double lengthSquared = dx * dx + dy * dy;
    double along =
        lengthSquared == 0
            ? 0
            : Math.clamp(((x - from.x) * dx + (y - from.y) * dy) / lengthSquared, 0, 1);
    return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
  }
}
