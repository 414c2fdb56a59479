package muster.app.window.drawing;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import muster.app.window.ui.Fonts;
import muster.app.window.ui.Palette;
import muster.engine.cluster.Cable.End;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.layout.Figure;
import muster.engine.layout.Ink;
import muster.engine.layout.Point;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape;
import muster.engine.layout.Shape.Face;
import muster.engine.layout.Subject;
import muster.engine.layout.Viewport;

/**
 * Paints the visible part of a drawing on a canvas. It works out the screen's coordinates itself:
 * under a scaling transform the software renderer traces each letter as a path, and with none it
 * copies cached glyphs.
 */
final class Painter {
  private static final double FADED_OPACITY = 0.35;
  private static final double SMALLEST_TEXT_PIXELS = 5;

  /** Font sizes come in these steps, so that a zoom finds most of its glyphs cached. */
  private static final double FONT_STEP = 0.25;

  /** A corner of this radius looks square, and rectangles cost a fraction of curves. */
  private static final double SQUARE_CORNER_PIXELS = 2.5;

  /** Below this zoom, plain rectangles look the same as curves and cost a fraction of them. */
  private static final double COARSE_SCALE = 0.22;

  /** From that far, cables this short cannot be told apart. */
  private static final double LONGEST_STUB = 100;

  private final Canvas canvas;
  private final GraphicsContext graphics;
  private final Palette palette;
  private final Map<Face, Font> fonts = new EnumMap<>(Face.class);
  private Viewport viewport = Viewport.ACTUAL_SIZE;

  Painter(Canvas canvas, Palette palette) {
    this.canvas = canvas;
    this.graphics = canvas.getGraphicsContext2D();
    this.palette = palette;
  }

  /** Clears the canvas, and takes the view in which shapes are then painted. */
  void begin(Viewport view) {
    viewport = view;
    fonts.clear();
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.setTextBaseline(VPos.CENTER);
    graphics.setLineCap(StrokeLineCap.ROUND);
    graphics.setLineJoin(StrokeLineJoin.ROUND);
  }

  void paint(Drawing drawing, Emphasis emphasis, Viewport view) {
    begin(view);
    double scale = view.scale();

    for (Figure figure : drawing.within(view.visible(canvas.getWidth(), canvas.getHeight()))) {
      if (scale < COARSE_SCALE && isStub(figure)) continue;
      graphics.setGlobalAlpha(emphasis.fades(figure) ? FADED_OPACITY : 1);
      for (Shape shape : emphasis.shapesOf(figure, scale)) {
        if (scale < COARSE_SCALE) {
          sketch(shape);
        } else {
          paint(shape);
        }
      }
    }
    graphics.setGlobalAlpha(1);
    if (Figure.isNear(scale)) markPorts(drawing, emphasis, view);
  }

  private void markPorts(Drawing drawing, Emphasis emphasis, Viewport view) {
    for (Figure card : drawing.within(view.visible(canvas.getWidth(), canvas.getHeight()))) {
      if (card.subject().kind() != Subject.Kind.HOST) continue;
      String host = card.subject().name();
      drawing
          .portAreas(host)
          .forEach((port, area) -> {
            if (emphasis.selected().contains(Subject.port(new End(host, port)))) {
              paint(new Shape.Box(area, 4, Ink.ACCENT_WASH, Ink.ACCENT));
            }
          });
    }
  }

  /** Adds shapes on top of what was painted last. */
  void paint(List<Shape> shapes) {
    shapes.forEach(this::paint);
  }

  private static boolean isStub(Figure figure) {
    return figure.subject().kind() == Subject.Kind.CABLE
        && Math.max(figure.bounds().width(), figure.bounds().height()) < LONGEST_STUB;
  }

  private void paint(Shape shape) {
    switch (shape) {
      case Shape.Box box -> paintBox(box);
      case Shape.Oval oval -> paintOval(oval);
      case Shape.Line line -> paintLine(line);
      case Shape.Label label -> paintLabel(label);
    }
  }

  private void sketch(Shape shape) {
    if (shape instanceof Shape.Box box) {
      fill(onScreen(box.bounds()), box.outline() == Ink.NONE ? box.fill() : box.outline());
    } else if (shape instanceof Shape.Line line) {
      paintLine(line);
    }
  }

  private void fill(Rect area, Ink ink) {
    if (useFill(ink)) graphics.fillRect(area.x(), area.y(), area.width(), area.height());
  }

  private void paintBox(Shape.Box box) {
    Rect r = onScreen(box.bounds());
    double radius = box.radius() * viewport.scale();
    if (radius < SQUARE_CORNER_PIXELS && viewport.scale() < 1) {
      fill(r, box.fill());
      frame(r, box.outline());
      return;
    }
    double arc = 2 * radius;
    if (useFill(box.fill())) graphics.fillRoundRect(r.x(), r.y(), r.width(), r.height(), arc, arc);
    if (useStroke(box.outline(), 1)) {
      graphics.strokeRoundRect(r.x(), r.y(), r.width(), r.height(), arc, arc);
    }
  }

  /** An outline one pixel wide. */
  private void frame(Rect r, Ink ink) {
    if (!useFill(ink)) return;
    graphics.fillRect(r.x() - 0.5, r.y() - 0.5, r.width() + 1, 1);
    graphics.fillRect(r.x() - 0.5, r.bottom() - 0.5, r.width() + 1, 1);
    graphics.fillRect(r.x() - 0.5, r.y(), 1, r.height());
    graphics.fillRect(r.right() - 0.5, r.y(), 1, r.height());
  }

  private void paintOval(Shape.Oval oval) {
    Rect r = onScreen(oval.bounds());
    if (useFill(oval.fill())) graphics.fillOval(r.x(), r.y(), r.width(), r.height());
    if (useStroke(oval.outline(), 1.5)) graphics.strokeOval(r.x(), r.y(), r.width(), r.height());
  }

  private void paintLine(Shape.Line line) {
    Rect span = Rect.around(line.points());
    if (line.points().size() == 2 && (span.width() == 0 || span.height() == 0)) {
      // Most lines are level or upright, and a rectangle is far cheaper to render than a path.
      fill(onScreen(span).grown(pixelsWide(line.width()) / 2), line.ink());
    } else if (useStroke(line.ink(), line.width())) {
      List<Point> points = line.points().stream().map(viewport::toScreen).toList();
      graphics.beginPath();
      graphics.moveTo(points.getFirst().x(), points.getFirst().y());
      points.subList(1, points.size()).forEach(point -> graphics.lineTo(point.x(), point.y()));
      graphics.stroke();
    }
  }

  private void paintLabel(Shape.Label label) {
    if (label.face().size() * viewport.scale() < SMALLEST_TEXT_PIXELS) return;
    graphics.setFill(palette.paint(label.ink()));
    graphics.setFont(fonts.computeIfAbsent(label.face(), this::font));
    graphics.setTextAlign(
        switch (label.align()) {
          case START -> TextAlignment.LEFT;
          case MIDDLE -> TextAlignment.CENTER;
          case END -> TextAlignment.RIGHT;
        });
    Point at = viewport.toScreen(label.at());
    graphics.fillText(label.text(), at.x(), at.y());
  }

  /** Rounded down, so that text never outgrows the room that the layout gave it. */
  private Font font(Face face) {
    double size = Math.floor(face.size() * viewport.scale() / FONT_STEP) * FONT_STEP;
    return switch (face) {
      case BANNER, TITLE -> Fonts.strong(size);
      case CAPTION -> Fonts.text(size);
      case CODE -> Fonts.code(size);
    };
  }

  private Rect onScreen(Rect area) {
    Point corner = viewport.toScreen(new Point(area.x(), area.y()));
    double scale = viewport.scale();
    return new Rect(corner.x(), corner.y(), area.width() * scale, area.height() * scale);
  }

  private double pixelsWide(double width) {
    return Math.max(width * viewport.scale(), 1);
  }

  private boolean useFill(Ink ink) {
    if (ink == Ink.NONE) return false;
    graphics.setFill(palette.paint(ink));
    return true;
  }

  private boolean useStroke(Ink ink, double width) {
    if (ink == Ink.NONE) return false;
    graphics.setStroke(palette.paint(ink));
    graphics.setLineWidth(pixelsWide(width));
    return true;
  }
}
