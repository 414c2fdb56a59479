package muster.app.window.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tasks;
import muster.engine.text.UserFiles;

/** The reports that crashed JVMs left, of which one is read at a time. */
final class CrashViewModel {
  private final FileSaver saver;
  private final Tasks tasks;
  private final ObservableValue<List<Path>> files;
  private final ObjectProperty<Path> chosen = new SimpleObjectProperty<>();
  private final ObjectProperty<List<String>> lines = new SimpleObjectProperty<>(List.of());
  private Tasks.Pending reading = Tasks.Pending.NONE;

  CrashViewModel(RunsViewModel runs, FileSaver saver, Tasks tasks) {
    this.saver = saver;
    this.tasks = tasks;
    files = runs.ofShownState(RunState::crashFiles, List.of());
    chosen.addListener((_, _, _) -> read());
    files.addListener((_, _, all) -> chosen.set(all.isEmpty() ? null : all.getFirst()));
  }

  ObservableValue<List<Path>> files() {
    return files;
  }

  ObjectProperty<Path> chosen() {
    return chosen;
  }

  ObservableValue<List<String>> lines() {
    return lines;
  }

  void save() {
    Path file = chosen.get();
    if (file == null) return;
    saver.save("Save Crash Log", file.getFileName().toString(), out -> Files.copy(file, out));
  }

  private void read() {
    reading.cancel();
    lines.set(List.of());
    Path file = chosen.get();
    if (file == null) return;
    reading =
        tasks.run(
            () -> new String(UserFiles.read(file, "unreadable-crash-log"), UTF_8).lines().toList(),
            lines::set,
            failure -> lines.set(List.of(Findings.explain(failure))));
  }
}
