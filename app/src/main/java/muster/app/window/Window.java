package muster.app.window;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.stage.Stage;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.frame.Frame;
import muster.app.window.ui.Tone;
import muster.engine.Installation;
import org.jspecify.annotations.Nullable;

/** Where the window starts. */
public final class Window extends Application {
  private boolean faultReported;

  /** Returns once the window has been closed. With no file, it opens an example. */
  public static void open(@Nullable Path file) {
    launch(Window.class, file == null ? new String[0] : new String[] {file.toString()});
  }

  @Override
  public void start(Stage stage) {
    var frame = new Frame(stage, Installation.current());
    Thread.currentThread()
        .setUncaughtExceptionHandler((_, fault) -> report(fault, frame.dialogs()));
    List<String> files = getParameters().getRaw();
    frame.session().start(files.isEmpty() ? null : Path.of(files.getFirst()));
    stage.show();
  }

  /** Only the first gets a dialog, since a fault in painting comes again with every frame. */
  private void report(Throwable fault, Dialogs dialogs) {
    var trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    System.err.print(trace);
    if (faultReported) return;
    faultReported = true;
    String advice =
        "This is a fault in Muster. Running jobs go on. Save your work, and report it with the text below.";
    dialogs.tell(
        Prompt.notice(Tone.BAD, "Something went wrong", advice).withDetail(trace.toString()));
  }
}
