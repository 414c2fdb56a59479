package muster.app.window.ui;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javafx.scene.text.Font;

/** The bundled fonts. The style sheet asks for them by these names once they are loaded. */
public final class Fonts {
  private static final String FOLDER = "/com/formdev/flatlaf/fonts/";
  private static final String TEXT = load("inter/Inter-Regular.otf");
  private static final String STRONG = load("inter/Inter-Bold.otf");
  private static final String CODE = load("jetbrains_mono/JetBrainsMono-Regular.ttf");

  private Fonts() {}

  /** Call before any control is styled. */
  static void install() {
    // The first call of any method has loaded them.
  }

  public static Font text(double size) {
    return new Font(TEXT, size);
  }

  public static Font strong(double size) {
    return new Font(STRONG, size);
  }

  public static Font code(double size) {
    return new Font(CODE, size);
  }

  private static String load(String file) {
    try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(FOLDER + file))) {
      // JavaFX unpacks a font into a temporary file, and gives null when it cannot.
      return Objects.requireNonNullElseGet(Font.loadFont(in, 12), Font::getDefault).getName();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
