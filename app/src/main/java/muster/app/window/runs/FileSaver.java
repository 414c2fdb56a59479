package muster.app.window.runs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.text.UserFiles;

/** Asks where to keep something of a run, and writes it there in the background. */
public final class FileSaver {
  /** Writes the file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Dialogs dialogs;
  private final Tasks tasks;
  private final StringProperty progress = new SimpleStringProperty("");

  public FileSaver(Dialogs dialogs, Tasks tasks) {
    this.dialogs = dialogs;
    this.tasks = tasks;
  }

  /** Says what is being saved; empty when nothing is. */
  ObservableValue<String> progress() {
    return progress;
  }

  public void save(String title, String suggestedName, Content content) {
    dialogs.chooseFileToSave(title, suggestedName).ifPresent(file -> write(file, content));
  }

  private void write(Path file, Content content) {
    progress.set("Saving " + file.getFileName() + "…");
    tasks.run(
        () -> {
          try (OutputStream out = Files.newOutputStream(file)) {
            content.writeTo(out);
          }
          return file;
        },
        _ -> progress.set(""),
        failure -> {
          progress.set("");
          String cause =
              failure instanceof IOException e ? UserFiles.cause(e) : Findings.explain(failure);
          dialogs.tell(
              Prompt.notice(Tone.BAD, file.getFileName() + " could not be saved", "")
                  .withDetail(file + ": " + cause));
        });
  }
}
