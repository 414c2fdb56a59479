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
    if (System.getProperty("os.name").equals("Linux")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      throw FindingException.error(
          "no-display",
          "the window needs a display, and DISPLAY is not set",
          "start Muster on a desktop or through ssh -X, or use muster run; muster --help says how");
    }
    Window.open(file);
    return Terminal.OK;
  }
}
