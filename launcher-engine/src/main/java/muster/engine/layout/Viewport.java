package muster.engine.layout;

/** The view transform: a point of the drawing shows at {@code point * scale + offset}. */
public record Viewport(double scale, double offsetX, double offsetY) {
  public static final Viewport ACTUAL_SIZE = new Viewport(1, 0, 0);

  private static final double MIN_SCALE = 0.002;
  private static final double MAX_SCALE = 4;
  private static final double MAX_FITTED_SCALE = 1.25;

  /** The view that shows all of {@code content} in the middle of {@code screen}. */
  public static Viewport fitting(Rect content, Rect screen) {
    double scale =
        Math.min(
            screen.width() / Math.max(content.width(), 1),
            screen.height() / Math.max(content.height(), 1));
    return new Viewport(Math.clamp(scale, MIN_SCALE, MAX_FITTED_SCALE), 0, 0)
        .placing(content.centre(), screen.centre());
  }

  /** This zoom, moved so that {@code point} of the drawing shows at {@code onScreen}. */
  public Viewport placing(Point point, Point onScreen) {
    return new Viewport(scale, onScreen.x() - point.x() * scale, onScreen.y() - point.y() * scale);
  }

  public Viewport panned(double dx, double dy) {
    return new Viewport(scale, offsetX + dx, offsetY + dy);
  }

  /** Zooms while what is under {@code onScreen} stays there. */
  public Viewport zoomed(double factor, Point onScreen) {
    return new Viewport(Math.clamp(scale * factor, MIN_SCALE, MAX_SCALE), 0, 0)
        .placing(toDrawing(onScreen), onScreen);
  }

  public Point toDrawing(Point onScreen) {
    return new Point((onScreen.x() - offsetX) / scale, (onScreen.y() - offsetY) / scale);
  }

  public Point toScreen(Point point) {
    return new Point(point.x() * scale + offsetX, point.y() * scale + offsetY);
  }

  /** The part of the drawing that a screen of this size shows. */
  public Rect visible(double width, double height) {
    return new Rect(-offsetX / scale, -offsetY / scale, width / scale, height / scale);
  }
}
