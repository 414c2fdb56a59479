package muster.app.window.ui;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import muster.engine.layout.Ink;
import muster.engine.text.Words;

/** Gives a canvas the theme's colours, by way of hidden shapes that the style sheet fills. */
public final class Palette {
  private final Map<Ink, Rectangle> swatches = new EnumMap<>(Ink.class);
  private final Group node = new Group();

  /** The listener hears when a colour changes, as they do with the theme. */
  public Palette(Runnable onChange) {
    for (Ink ink : Ink.values()) {
      Rectangle swatch = Widgets.styled(new Rectangle(0, 0, Color.TRANSPARENT), styleClass(ink));
      swatch.fillProperty().addListener((_, _, _) -> onChange.run());
      swatches.put(ink, swatch);
    }
    node.getChildren().addAll(swatches.values());
    node.setManaged(false);
  }

  /** A small square of the colour, for a legend. */
  public static Node swatch(Ink ink) {
    return Widgets.styled(new Rectangle(10, 10), "swatch", styleClass(ink));
  }

  /** Takes no room, and must be put beside the canvas. */
  public Node node() {
    return node;
  }

  public Paint paint(Ink ink) {
    return Objects.requireNonNull(swatches.get(ink)).getFill();
  }

  private static String styleClass(Ink ink) {
    return "ink-" + Words.of(ink).replace('_', '-');
  }
}
