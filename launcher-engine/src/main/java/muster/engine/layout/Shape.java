package muster.engine.layout;

import java.util.List;

/** One stroke of the drawing, in terms that a canvas and SVG both have. */
public sealed interface Shape {
  Rect bounds();

  /** A rectangle with rounded corners. */
  record Box(Rect bounds, double radius, Ink fill, Ink outline) implements Shape {}

  /** An ellipse. */
  record Oval(Rect bounds, Ink fill, Ink outline) implements Shape {
    public static Oval dot(Point centre, double radius, Ink fill, Ink outline) {
      return new Oval(new Rect(centre.x(), centre.y(), 0, 0).grown(radius), fill, outline);
    }
  }

  /** Straight lines through the points. */
  record Line(List<Point> points, double width, Ink ink) implements Shape {
    public static Line through(double width, Ink ink, Point... points) {
      return new Line(List.of(points), width, ink);
    }

    @Override
    public Rect bounds() {
      return Rect.around(points).grown(width);
    }

    boolean passes(Point point, double tolerance) {
      for (int i = 1; i < points.size(); i++) {
        if (point.distanceToSegment(points.get(i - 1), points.get(i)) <= tolerance) return true;
      }
      return false;
    }
  }

  /** One line of text, centred vertically on {@code at}. */
  record Label(Point at, String text, Face face, Align align, Ink ink) implements Shape {
    @Override
    public Rect bounds() {
      double width = face.widthOf(text);
      double left =
          switch (align) {
            case START -> at.x();
            case MIDDLE -> at.x() - width / 2;
            case END -> at.x() - width;
          };
      return new Rect(left, at.y() - face.size() / 2, width, face.size());
    }
  }

  /** Which part of a label lies at its anchor. */
  enum Align {
    START,
    MIDDLE,
    END
  }

  /** A kind of text. */
  enum Face {
    /** A name that stands in for details too small to read. */
    BANNER(22),
    TITLE(13),
    CAPTION(11),
    /** Monospaced, for names of interfaces and addresses. */
    CODE(11);

    /** A glyph's width over its size: exact for CODE, and generous for the others. */
    private static final double ADVANCE = 0.6;

    private final double size;

    Face(double size) {
      this.size = size;
    }

    public double size() {
      return size;
    }

    public double widthOf(String text) {
      return text.length() * size * ADVANCE;
    }

    /** The text, cut short with an ellipsis if it is wider than {@code width}. */
    public String fit(String text, double width) {
      int room = Math.max(2, (int) (width / (size * ADVANCE) + 1e-6));
      return text.length() <= room ? text : text.substring(0, room - 1) + "…";
    }
  }
}
