package muster.app.cli;

import java.nio.file.Path;
import muster.app.window.Window;
import muster.engine.check.FindingException;
import org.jspecify.annotations.Nullable;

/** {@code muster [FILE]}. */
final class WindowCommand {
  private WindowCommand() {}

  static int run(@Nullable Path file) {
    // JavaFX draws through X11 on Linux, also under Wayland.
    String display = System.getenv().getOrDefault("DISPLAY", "");
    if (display.isEmpty() && System.getProperty("os.name").equals("Linux")) {
      throw noDisplay("DISPLAY is not set");
    }
    try {
      Window.open(file);
    } catch (UnsupportedOperationException toolkitDidNotStart) {
      throw noDisplay(toolkitDidNotStart.getMessage() + " (DISPLAY is " + display + ")");
    }
    return Terminal.OK;
  }

  private static FindingException noDisplay(String cause) {
    return FindingException.error(
        "no-display",
        "cannot open the window: " + cause,
        "start Muster on a desktop or through ssh -X, or use muster run; muster --help says how");
  }
}
