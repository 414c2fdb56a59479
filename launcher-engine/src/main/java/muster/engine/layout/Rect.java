package muster.engine.layout;

import java.util.List;

/** An upright rectangle in the drawing. */
public record Rect(double x, double y, double width, double height) {
  public static final Rect EMPTY = new Rect(0, 0, 0, 0);

  public static Rect around(List<Point> points) {
    return points.stream().map(p -> new Rect(p.x(), p.y(), 0, 0)).reduce(Rect::union).orElse(EMPTY);
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  public Rect moved(double dx, double dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  Rect narrowed(double margin) {
    return new Rect(x + margin, y, width - 2 * margin, height);
  }

  public Rect grown(double margin) {
    return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  public Rect union(Rect other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public boolean contains(Point point) {
    return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
  }

  public boolean intersects(Rect other) {
    return other.x <= right() && other.right() >= x && other.y <= bottom() && other.bottom() >= y;
  }
}
