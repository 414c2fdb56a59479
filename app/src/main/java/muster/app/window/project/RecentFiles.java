package muster.app.window.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.ui.Tasks;
import muster.engine.host.PrivateFolders;

/** The projects last opened or saved, newest first. All windows share the list. */
public final class RecentFiles {
  private static final int MOST = 10;

  private final Path store;
  private final Tasks tasks;
  private final ObjectProperty<List<Path>> files = new SimpleObjectProperty<>(List.of());

  RecentFiles(Path store, Tasks tasks) {
    this.store = store;
    this.tasks = tasks;
    tasks.run(this::read, files::set);
  }

  /** Only those that still existed when the list was read. */
  public ObservableValue<List<Path>> files() {
    return files;
  }

  public void clear() {
    tasks.run(() -> write(List.of()), files::set);
  }

  void add(Path file) {
    tasks.run(() -> putFirst(file.toAbsolutePath().normalize()), files::set);
  }

  private synchronized List<Path> putFirst(Path file) {
    return write(Stream.concat(Stream.of(file), read().stream()).distinct().limit(MOST).toList());
  }

  private synchronized List<Path> read() {
    try {
      return Files.readAllLines(store).stream().map(Path::of).filter(Files::isRegularFile).toList();
    } catch (IOException | InvalidPathException absentOrDamaged) {
      return List.of();
    }
  }

  private synchronized List<Path> write(List<Path> paths) {
    try {
      PrivateFolders.create(store.getParent());
      Files.write(store, paths.stream().map(Path::toString).toList());
    } catch (IOException notKept) {
      // The list is a convenience, and not worth a dialog.
    }
    return paths;
  }
}
