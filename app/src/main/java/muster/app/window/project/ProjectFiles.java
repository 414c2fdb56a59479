package muster.app.window.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tasks.Pending;
import muster.app.window.ui.Tone;
import muster.engine.Installation;
import muster.engine.layout.Drawing;
import muster.engine.project.Examples;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import muster.engine.project.Relocation;
import org.jspecify.annotations.Nullable;

/** Opens and saves projects, and sees that no change is lost unasked. */
public final class ProjectFiles {
  private static final Choice SAVE = new Choice("Save", Role.USUAL);
  private static final Choice DISCARD = new Choice("Don't Save", Role.DESTRUCTIVE);
  private static final Choice REPLACE = new Choice("Replace", Role.DESTRUCTIVE);

  /** The project as it is on disk. */
  private record Stored(
      Project project, @Nullable Path file, boolean example, @Nullable FileTime modified) {
    String name() {
      if (file == null) return "Untitled";
      return String.valueOf(file.getFileName()).replaceFirst("(\\.muster)?\\.json$", "");
    }
  }

  private record Opened(Stored stored, Drawing drawing) {}

  private final ProjectModel model;
  private final Installation installation;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final ObjectProperty<Stored> stored;
  private final ObservableValue<String> title;
  private final StringProperty opening = new SimpleStringProperty("");
  private Pending pendingOpen = Pending.NONE;
  private boolean saving;
  private Runnable onOpened = () -> {};

  public ProjectFiles(ProjectModel model, Installation installation, Dialogs dialogs, Tasks tasks) {
    this.model = model;
    this.installation = installation;
    this.dialogs = dialogs;
    this.tasks = tasks;
    stored = new SimpleObjectProperty<>(new Stored(model.project(), null, false, null));
    title = Bindings.createStringBinding(this::describe, stored, model.state());
  }

  public void setOnOpened(Runnable action) {
    onOpened = action;
  }

  public List<Examples.Example> examples() {
    return Examples.all(installation);
  }

  /** The project's name, and whether it is an example or has been edited. */
  public ObservableValue<String> title() {
    return title;
  }

  private String describe() {
    return stored.get().name()
        + (stored.get().example() ? " (example)" : "")
        + (isEdited() ? " • edited" : "");
  }

  /** The name of the file being opened; empty when none is. */
  public ObservableValue<String> opening() {
    return opening;
  }

  public boolean isEdited() {
    return !model.project().equals(stored.get().project());
  }

  /** Begins a project with no hosts and no jobs. */
  public void startEmpty() {
    afterKeepingChanges(
        () -> {
          cancelOpening();
          show(new Opened(new Stored(ProjectModel.empty(), null, false, null), Drawing.EMPTY));
        });
  }

  public void chooseAndOpen() {
    afterKeepingChanges(() -> dialogs.chooseProjectToOpen(usualFolder()).ifPresent(this::read));
  }

  public void open(Path file) {
    afterKeepingChanges(() -> read(file));
  }

  public void cancelOpening() {
    pendingOpen.cancel();
    opening.set("");
  }

  public void save() {
    save(() -> {});
  }

  private void save(Runnable then) {
    Path file = stored.get().file();
    if (file == null || stored.get().example()) {
      saveAs(then);
    } else if (saving || Objects.equals(modifiedAt(file), stored.get().modified())) {
      write(file, then);
    } else {
      confirmReplacing(file, "Another program has changed it since it was opened.", then);
    }
  }

  public void saveAs() {
    saveAs(() -> {});
  }

  private void saveAs(Runnable then) {
    dialogs
        .chooseProjectToSave(usualFolder().resolve(stored.get().name() + ProjectFile.EXTENSION))
        .ifPresent(chosen -> writeChosen(chosen.toAbsolutePath().normalize(), then));
  }

  /** Goes on at once if nothing is edited; otherwise once the user has saved or declined to. */
  public void afterKeepingChanges(Runnable then) {
    if (!isEdited()) {
      then.run();
      return;
    }
    String title = "Save the changes to " + stored.get().name() + "?";
    String message = "They will be lost if you don't.";
    dialogs.ask(
        Prompt.of(Tone.WARNING, title, message, Choice.CANCEL, DISCARD, SAVE),
        answer -> {
          if (answer.choice().equals(SAVE)) save(then);
          if (answer.choice().equals(DISCARD)) then.run();
        });
  }

  private void read(Path file) {
    pendingOpen.cancel();
    opening.set(String.valueOf(file.getFileName()));
    pendingOpen =
        tasks.run(
            () -> {
              FileTime modified = modifiedAt(file);
              Project project = ProjectFile.read(file);
              var onDisk = new Stored(project, file.toAbsolutePath(), isExample(file), modified);
              return new Opened(onDisk, ProjectModel.draw(project));
            },
            this::show,
            failure -> {
              opening.set("");
              report("Cannot open " + file.getFileName(), failure);
            });
  }

  private void show(Opened opened) {
    stored.set(opened.stored());
    model.load(opened.stored().project(), opened.drawing());
    onOpened.run();
    opening.set("");
  }

  private void writeChosen(Path chosen, Runnable then) {
    boolean complete = chosen.toString().endsWith(".json");
    Path file = complete ? chosen : Path.of(chosen + ProjectFile.EXTENSION);
    if (isExample(file)) {
      String advice = "The examples are kept as they came. Save your project in another folder.";
      dialogs.tell(Prompt.notice(Tone.NOTE, "That folder holds Muster's examples", advice));
    } else if (!complete && Files.exists(file)) {
      // The file chooser asked only about the name as it was typed.
      confirmReplacing(file, "It already exists.", then);
    } else {
      write(file, then);
    }
  }

  private void confirmReplacing(Path file, String reason, Runnable then) {
    dialogs.ask(
        Prompt.of(
            Tone.WARNING, "Replace " + file.getFileName() + "?", reason, Choice.CANCEL, REPLACE),
        answer -> {
          if (answer.choice().equals(REPLACE)) write(file, then);
        });
  }

  /** One at a time, so that an older save never lands on a newer. The title shows what is left. */
  private void write(Path file, Runnable then) {
    if (saving) return;
    saving = true;
    Project before = model.project();
    Stored source = stored.get();
    Path folder = Objects.requireNonNull(file.getParent());
    tasks.run(
        () -> {
          Project moved = Relocation.move(before, folder);
          ProjectFile.write(moved, file);
          return new Stored(moved, file, false, modifiedAt(file));
        },
        written -> {
          saving = false;
          // Another project may have been opened, or this one edited, in the meantime.
          if (!source.equals(stored.get())) return;
          model.moveTo(folder);
          stored.set(written);

          then.run();
        },
        failure -> {
          saving = false;
          report("Cannot save " + file.getFileName(), failure);
        });
  }

  private static @Nullable FileTime modifiedAt(Path file) {
    try {
      return Files.getLastModifiedTime(file);
    } catch (IOException gone) {
      return null;
    }
  }

  private boolean isExample(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    try {
      return folder != null && Files.isSameFile(folder, installation.examplesFolder());
    } catch (IOException eitherIsMissing) {
      return false;
    }
  }

  private Path usualFolder() {
    return stored.get().example() ? Path.of("").toAbsolutePath() : model.project().folder();
  }

  private void report(String title, Exception failure) {
    dialogs.tell(Prompt.notice(Tone.BAD, title, "").withDetail(Findings.explain(failure)));
  }
}
