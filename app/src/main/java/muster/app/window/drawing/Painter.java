package muster.app.window.drawing;

import java.util.List;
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

/** Paints the visible part of a drawing on a canvas. */
final class Painter {
  private static final double FADED_OPACITY = 0.35;
  private static final double SMALLEST_TEXT_PIXELS = 5;

  /** Below this zoom, plain rectangles look the same as curves and cost a fraction of them. */
  private static final double COARSE_SCALE = 0.22;

  /** From that far, cables this short cannot be told apart. */
  private static final double LONGEST_STUB = 100;

  private final Canvas canvas;
  private final GraphicsContext graphics;
  private final Palette palette;
  private final Font banner = Fonts.strong(Face.BANNER.size());
  private final Font title = Fonts.strong(Face.TITLE.size());
  private final Font caption = Fonts.text(Face.CAPTION.size());
  private final Font code = Fonts.code(Face.CODE.size());
  private Viewport viewport = Viewport.ACTUAL_SIZE;

  Painter(Canvas canvas, Palette palette) {
    this.canvas = canvas;
    this.graphics = canvas.getGraphicsContext2D();
    this.palette = palette;
  }

  /** Clears the canvas, and takes the view in which shapes are then painted. */
  void begin(Viewport view) {
    viewport = view;
    graphics.setTransform(1, 0, 0, 1, 0, 0);
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.setTransform(view.scale(), 0, 0, view.scale(), view.offsetX(), view.offsetY());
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
          .forEach(
              (port, area) -> {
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
      fill(box.bounds(), box.outline() == Ink.NONE ? box.fill() : box.outline());
    } else if (shape instanceof Shape.Line line) {
      paintLine(line);
    }
  }

  private void fill(Rect area, Ink ink) {
    graphics.setFill(palette.paint(ink));
    graphics.fillRect(area.x(), area.y(), area.width(), area.height());
  }

  private void paintBox(Shape.Box box) {
    Rect r = box.bounds();
    double arc = 2 * box.radius();
    if (useFill(box.fill())) graphics.fillRoundRect(r.x(), r.y(), r.width(), r.height(), arc, arc);
    if (useStroke(box.outline(), 1)) {
      graphics.strokeRoundRect(r.x(), r.y(), r.width(), r.height(), arc, arc);
    }
  }

  private void paintOval(Shape.Oval oval) {
    Rect r = oval.bounds();
    if (useFill(oval.fill())) graphics.fillOval(r.x(), r.y(), r.width(), r.height());
    if (useStroke(oval.outline(), 1.5)) graphics.strokeOval(r.x(), r.y(), r.width(), r.height());
  }

  private void paintLine(Shape.Line line) {
    if (!useStroke(line.ink(), line.width())) return;
    List<Point> points = line.points();
    Rect span = Rect.around(points);
    if (points.size() == 2 && (span.width() == 0 || span.height() == 0)) {
      // Most lines are level or upright, and a rectangle is far cheaper to render than a path.
      fill(span.grown(graphics.getLineWidth() / 2), line.ink());
      return;
    }
    graphics.beginPath();
    graphics.moveTo(points.getFirst().x(), points.getFirst().y());
    points.subList(1, points.size()).forEach(point -> graphics.lineTo(point.x(), point.y()));
    graphics.stroke();
  }

  private void paintLabel(Shape.Label label) {
    if (label.face().size() * viewport.scale() < SMALLEST_TEXT_PIXELS) return;
    graphics.setFill(palette.paint(label.ink()));
    graphics.setFont(
        switch (label.face()) {
          case BANNER -> banner;
          case TITLE -> title;
          case CAPTION -> caption;
          case CODE -> code;
        });
    graphics.setTextAlign(
        switch (label.align()) {
          case START -> TextAlignment.LEFT;
          case MIDDLE -> TextAlignment.CENTER;
          case END -> TextAlignment.RIGHT;
        });
    graphics.fillText(label.text(), label.at().x(), label.at().y());
  }

  private boolean useFill(Ink ink) {
    graphics.setFill(palette.paint(ink));
    return ink != Ink.NONE;
  }

  private boolean useStroke(Ink ink, double width) {
    graphics.setStroke(palette.paint(ink));
    graphics.setLineWidth(Math.max(width, 1 / viewport.scale()));
    return ink != Ink.NONE;
  }
}
