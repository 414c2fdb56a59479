package muster.app.window.cluster;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.drawing.Pictures;
import muster.app.window.ui.Action;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Palette;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.importing.HostfileExport;
import muster.engine.layout.Drawing;
import muster.engine.text.UserFiles;
import org.kordamp.ikonli.feather.Feather;

/** Writes the drawing as a picture, with the layers and groups that show, or as a hostfile. */
public final class Exports {
  private final ClusterViewModel model;
  private final Dialogs dialogs;
  private final Tasks tasks;

  public Exports(ClusterViewModel model, Dialogs dialogs, Tasks tasks) {
    this.model = model;
    this.dialogs = dialogs;
    this.tasks = tasks;
  }

  /** {@code palette} is that of any canvas that is showing. */
  public List<Action> actions(Supplier<Palette> palette) {
    return List.of(
        action(
            "PNG", Feather.IMAGE, "cluster.png", drawing -> Pictures.png(drawing, palette.get())),
        action(
            "SVG",
            Feather.PEN_TOOL,
            "cluster.svg",
            drawing -> Pictures.svg(drawing, palette.get())),
        action(
            "Hostfile",
            Feather.FILE_TEXT,
            "hostfile",
            drawing ->
                () -> HostfileExport.print(drawing.cluster()).getBytes(StandardCharsets.UTF_8)));
  }

  private Action action(
      String form, Feather icon, String suggestion, Function<Drawing, Callable<byte[]>> content) {
    String title = "Export " + form;
    Runnable export =
        () ->
            dialogs
                .chooseExport(title, suggestion)
                .ifPresent(file -> write(file, content.apply(model.drawing().getValue())));
    return new Action("export-" + form.toLowerCase(Locale.ROOT), title + "…", icon, export)
        .disabledWhen(model.isEmpty());
  }

  private void write(Path file, Callable<byte[]> content) {
    tasks.run(
        () -> Files.write(file, content.call()),
        _ -> model.tell(new Notice(Tone.GOOD, "Exported to " + file)),
        failure -> {
          String cause =
              failure instanceof IOException io ? UserFiles.cause(io) : Findings.explain(failure);
          dialogs.tell(
              Prompt.notice(Tone.BAD, "The drawing could not be exported", file + ": " + cause));
        });
  }
}
