package muster.app.window.runs;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import muster.app.window.ui.Fonts;
import muster.app.window.ui.Palette;
import muster.engine.layout.Ink;
import muster.engine.layout.Rect;
import muster.engine.layout.Shape.Face;
import muster.engine.watch.RankActivity;
import org.jspecify.annotations.Nullable;

/** Paints one rank's tile. Each state has its own mark, at every size. */
final class TilePainter {
  private static final double WASH_OPACITY = 0.14;

  private final GraphicsContext graphics;
  private final Palette palette;
  private final Font numberFont = Fonts.strong(12);
  private final Font hostFont = Fonts.text(Face.CAPTION.size());

  TilePainter(GraphicsContext graphics, Palette palette) {
    this.graphics = graphics;
    this.palette = palette;
  }

  void paint(GridShape.Tile tile, Rect box, int rank, String host, RunState now) {
    RankLook state = now.lookOf(rank);
    var paint = palette.paint(state.tone().ink());
    graphics.setFill(paint);
    graphics.setStroke(paint);
    graphics.setGlobalAlpha(tile.showsNumber() ? WASH_OPACITY : 2 * WASH_OPACITY);
    if (tile.showsNumber()) {
      graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 10, 10);
    } else {
      graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }
    graphics.setGlobalAlpha(1);
    if (!tile.showsNumber()) {
      mark(state, box.centre().x(), box.centre().y(), box.width() * 0.3);
      return;
    }
    double line = tile.showsHost() ? box.y() + 13 : box.centre().y();
    mark(state, box.x() + 12, line, 4);
    graphics.setTextBaseline(VPos.CENTER);
    graphics.setFill(palette.paint(Ink.TEXT));
    graphics.setFont(numberFont);
    graphics.fillText(Integer.toString(rank), box.x() + 22, line);
    if (tile.showsHost()) caption(box, line, host, now.waitOf(rank));
  }

  /** The host; or during a wait, the call and an arrow to the rank that is awaited. */
  private void caption(Rect box, double line, String host, @Nullable RankActivity wait) {
    graphics.setFill(palette.paint(wait == null ? Ink.MUTED : Ink.TEXT));
    graphics.setFont(hostFont);
    String text = wait == null ? host : wait.call();
    graphics.fillText(Face.CAPTION.fit(text, box.width() - 4), box.x() + 8, line + 16);
    if (wait == null || wait.peer() < 0) return;
    graphics.setTextAlign(TextAlignment.RIGHT);
    graphics.fillText("→ " + wait.peer(), box.right() - 6, line);
    graphics.setTextAlign(TextAlignment.LEFT);
  }

  void outline(GridShape.Tile tile, Rect box) {
    double arc = tile.showsNumber() ? 9 : 0;
    Rect edge = box.grown(tile.showsNumber() ? -1 : -0.5);
    graphics.setStroke(palette.paint(Ink.ACCENT));
    graphics.setLineWidth(tile.showsNumber() ? 2 : 1);
    graphics.strokeRoundRect(edge.x(), edge.y(), edge.width(), edge.height(), arc, arc);
  }

  /** A ring, a triangle, two bars, a tick, a cross or a square. */
  private void mark(RankLook state, double x, double y, double r) {
    graphics.setLineWidth(Math.max(1, r * 0.45));
    switch (state) {
      case STARTING -> graphics.strokeOval(x - r, y - r, 2 * r, 2 * r);
      case WAITING -> {
        graphics.fillRect(x - r, y - r * 1.1, r * 0.7, r * 2.2);
        graphics.fillRect(x + r * 0.3, y - r * 1.1, r * 0.7, r * 2.2);
      }
      case RUNNING, COMPUTING ->
          graphics.fillPolygon(
              new double[] {x - r, x + r, x - r}, new double[] {y - r * 1.2, y, y + r * 1.2}, 3);
      case DONE ->
          graphics.strokePolyline(
              new double[] {x - r, x - r * 0.3, x + r},
              new double[] {y, y + r * 0.7, y - r * 0.7},
              3);
      case FAILED -> {
        graphics.strokeLine(x - r, y - r, x + r, y + r);
        graphics.strokeLine(x - r, y + r, x + r, y - r);
      }
      case STOPPED -> graphics.fillRect(x - r, y - r, 2 * r, 2 * r);
    }
  }
}
