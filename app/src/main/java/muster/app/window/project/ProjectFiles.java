package muster.app.window.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import muster.engine.project.Draft;
import muster.engine.project.DraftSlot;
import muster.engine.project.Examples;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import muster.engine.project.Relocation;

/** Opens and saves projects, and sees that no change is lost unasked. */
public final class ProjectFiles {
  private static final Choice SAVE = new Choice("Save", Role.USUAL);
  private static final Choice DISCARD = new Choice("Don't Save", Role.DESTRUCTIVE);
  private static final Choice REPLACE = new Choice("Replace", Role.DESTRUCTIVE);

  private record Opened(Stored stored, Drawing drawing) {}

  private final ProjectModel model;
  private final Installation installation;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final ObjectProperty<Stored> stored;
  private final ObservableValue<String> title;
  private final StringProperty opening = new SimpleStringProperty("");
  private Pending pendingOpen = Pending.NONE;
  private final RecentFiles recent;
  private final Recovery recovery;
  private boolean saving;
  private Runnable afterSaving = () -> {};
  private Runnable onOpened = () -> {};

  public ProjectFiles(ProjectModel model, Installation installation, Dialogs dialogs, Tasks tasks) {
    this.model = model;
    this.installation = installation;
    this.dialogs = dialogs;
    this.tasks = tasks;
    stored = new SimpleObjectProperty<>(Stored.nothing());
    title = Bindings.createStringBinding(this::describe, stored, model.state());
    recent = new RecentFiles(installation.stateFolder().resolve("recent-projects"), tasks);
    recovery =
        new Recovery(installation.stateFolder().resolve("recovery"), this::unsaved, dialogs, tasks);
    model.state().map(ProjectModel.State::project).addListener((_, _, _) -> recovery.changed());
    stored.addListener((_, _, _) -> recovery.changed());
  }

  public RecentFiles recent() {
    return recent;
  }

  /** Asks about the unsaved work of a window that crashed, if there is any. */
  public void offerRecovery() {
    recovery.offerOrphan(orphan -> afterKeepingChanges(() -> recover(orphan)));
  }

  /** Call once the user has agreed to close the window. */
  public void close() {
    recovery.close();
  }

  private Optional<Draft> unsaved() {
    var draft = new Draft(model.project(), stored.get().file(), stored.get().modified());
    return isEdited() ? Optional.of(draft) : Optional.empty();
  }

  /** As an edit of the file, so that it shows as unsaved and can be undone. */
  private void recover(DraftSlot.Orphan orphan) {
    cancelOpening();
    pendingOpen =
        tasks.run(
            () -> opened(Stored.behind(orphan.draft(), installation)),
            base -> {
              show(base);
              model.edit("Recover Changes", _ -> orphan.draft().project());
              recovery.adopt(orphan);
              recovery.changed();
              onOpened.run();
            });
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
    afterKeepingChanges(() -> {
      cancelOpening();
      show(new Opened(Stored.nothing(), Drawing.EMPTY));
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
    } else if (saving || Objects.equals(Stored.modifiedAt(file), stored.get().modified())) {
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
          if (answer.choice().equals(SAVE)) save(() -> afterKeepingChanges(then));
          if (answer.choice().equals(DISCARD)) then.run();
        });
  }

  private void read(Path file) {
    pendingOpen.cancel();
    opening.set(String.valueOf(file.getFileName()));
    Project agreedToDrop = model.project();
    pendingOpen =
        tasks.run(
            () -> opened(Stored.read(file, installation)),
            opened -> {
              opening.set("");
              // A large file takes long enough to read for the old project to be edited meanwhile.
              if (model.project().equals(agreedToDrop)) {
                show(opened);
              } else {
                afterKeepingChanges(() -> show(opened));
              }
            },
            failure -> {
              opening.set("");
              report("Cannot open " + file.getFileName(), failure);
            });
  }

  private static Opened opened(Stored onDisk) {
    return new Opened(onDisk, ProjectModel.draw(onDisk.project()));
  }

  private void show(Opened opened) {
    Path file = opened.stored().file();
    if (file != null && !opened.stored().example()) recent.add(file);
    stored.set(opened.stored());
    model.load(opened.stored().project(), opened.drawing());
    onOpened.run();
  }

  private void writeChosen(Path chosen, Runnable then) {
    boolean complete = chosen.toString().endsWith(".json");
    Path file = complete ? chosen : Path.of(chosen + ProjectFile.EXTENSION);
    if (Stored.isExample(file, installation)) {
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

  /** One at a time, so that an older save never lands on a newer. */
  private void write(Path file, Runnable then) {
    if (saving) {
      afterSaving = () -> write(file, then);
      return;
    }
    saving = true;
    Project before = model.project();
    Stored source = stored.get();
    Path folder = Objects.requireNonNull(file.getParent());
    tasks.run(
        () -> {
          Project moved = Relocation.move(before, folder);
          ProjectFile.write(moved, file);
          return new Stored(moved, file, false, Stored.modifiedAt(file));
        },
        written -> {
          // Another project may have been opened, or this one edited, in the meantime.
          if (source.equals(stored.get())) {
            model.moveTo(folder);
            stored.set(written);
            recent.add(file);
            then.run();
          }
          finishSaving(written);
        },
        failure -> {
          report("Cannot save " + file.getFileName(), failure);
          finishSaving(source);
        });
  }

  private void finishSaving(Stored expected) {
    Runnable next = afterSaving;
    afterSaving = () -> {};
    saving = false;
    if (expected.equals(stored.get())) next.run();
  }

  private Path usualFolder() {
    return stored.get().example() ? Path.of("").toAbsolutePath() : model.project().folder();
  }

  private void report(String title, Exception failure) {
    dialogs.tell(Prompt.notice(Tone.BAD, title, "").withDetail(Findings.explain(failure)));
  }
}
