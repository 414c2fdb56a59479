package muster.app.window.drawing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Callable;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import muster.app.window.ui.Palette;
import muster.engine.layout.Drawing;
import muster.engine.layout.Ink;
import muster.engine.layout.Rect;
import muster.engine.layout.Sheet;
import muster.engine.layout.Svg;
import muster.engine.layout.Viewport;

/**
 * Pictures of a whole drawing in the theme's colours. Each method is called on the UI thread, and
 * returns the slow rest of the work.
 */
public final class Pictures {
  /** The largest texture that every graphics card takes. */
  private static final double LONGEST_SIDE = 4096;

  private static final double SHARP_SCALE = 2;

  private Pictures() {}

  public static Callable<byte[]> svg(Drawing drawing, Palette palette) {
    Map<Ink, String> colours = new EnumMap<>(Ink.class);
    for (Ink ink : Ink.values()) colours.put(ink, css((Color) palette.paint(ink)));
    return () ->
        Svg.print(drawing, ink -> colours.getOrDefault(ink, "none"))
            .getBytes(StandardCharsets.UTF_8);
  }

  public static Callable<byte[]> png(Drawing drawing, Palette palette) {
    Rect page = Sheet.of(drawing, 0).bounds();
    double scale = Math.min(SHARP_SCALE, LONGEST_SIDE / Math.max(page.width(), page.height()));
    int width = Math.max(1, (int) (page.width() * scale));
    int height = Math.max(1, (int) (page.height() * scale));
    var canvas = new Canvas(width, height);
    var painter = new Painter(canvas, palette);
    painter.begin(new Viewport(scale, -page.x() * scale, -page.y() * scale));
    painter.paint(Sheet.of(drawing, scale).shapes());
    int[] pixels = new int[width * height];
    canvas
        .snapshot(null, new WritableImage(width, height))
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    return () -> {
      var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      image.setRGB(0, 0, width, height, pixels, 0, width);
      var bytes = new ByteArrayOutputStream();
      try (var out = new MemoryCacheImageOutputStream(bytes)) {
        ImageIO.write(image, "png", out);
      }
      return bytes.toByteArray();
    };
  }

  private static String css(Color colour) {
    return "#%02x%02x%02x"
        .formatted(
            Math.round(colour.getRed() * 255),
            Math.round(colour.getGreen() * 255),
            Math.round(colour.getBlue() * 255));
  }
}
