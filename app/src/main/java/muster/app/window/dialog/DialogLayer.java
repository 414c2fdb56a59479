package muster.app.window.dialog;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import muster.app.window.ui.Tasks.Pending;
import muster.app.window.ui.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * Shows questions one at a time, over the window. They are not windows of their own, so none can be
 * lost behind another, and they need no window manager.
 */
public final class DialogLayer implements Dialogs {
  private static final ExtensionFilter ALL_FILES = new ExtensionFilter("All files", "*");
  private static final ExtensionFilter PROJECTS =
      new ExtensionFilter("Muster projects", "*.muster.json");
  private static final ExtensionFilter JAVA_PROGRAMS =
      new ExtensionFilter("Java programs", "*.jar", "*.java");

  private final StackPane scrim = Widgets.styled(new StackPane(), "scrim");
  private final Deque<DialogCard> queue = new ArrayDeque<>();
  private @Nullable Panel panel;
  private @Nullable Node focusedBefore;

  public DialogLayer() {
    scrim.setVisible(false);
  }

  public Node node() {
    return scrim;
  }

  public ObservableBooleanValue showing() {
    return scrim.visibleProperty();
  }

  /** Whether a question, as against a form, is waiting. */
  public boolean isAsking() {
    return !queue.isEmpty();
  }

  @Override
  public Pending ask(Prompt prompt, Consumer<Prompt.Answer> onAnswer) {
    var card =
        new DialogCard(
            prompt,
            answer -> {
              dismiss(queue.getFirst());
              onAnswer.accept(answer);
            });
    queue.add(card);
    if (queue.size() == 1) showFirst();
    return () -> dismiss(card);
  }

  /** Shows a form, or with null takes it away. Questions, such as a login's, go ahead of it. */
  public void present(@Nullable Panel form) {
    panel = form;
    if (queue.isEmpty()) showFirst();
  }

  private void dismiss(DialogCard card) {
    boolean wasShowing = card.equals(queue.peekFirst());
    queue.remove(card);
    if (wasShowing) showFirst();
  }

  private void showFirst() {
    DialogCard card = queue.peekFirst();
    if (!scrim.isVisible()) focusedBefore = scrim.getScene().getFocusOwner();
    scrim.getChildren().clear();
    scrim.setVisible(card != null || panel != null);
    if (card != null) {
      scrim.getChildren().add(card.node());
      card.focus();
    } else if (panel != null) {
      scrim.getChildren().add(panel.node());
      panel.focus();
    } else if (focusedBefore != null) {
      focusedBefore.requestFocus();
    }
  }

  @Override
  public Optional<Path> chooseProjectToOpen(Path folder) {
    return path(chooser("Open Project", folder, PROJECTS, ALL_FILES).showOpenDialog(owner()));
  }

  @Override
  public Optional<Path> chooseExport(String title, String suggestedName) {
    FileChooser chooser = chooser(title, Path.of(""), ALL_FILES);
    chooser.setInitialFileName(suggestedName);
    return path(chooser.showSaveDialog(owner()));
  }

  @Override
  public Optional<Path> chooseProjectToSave(Path suggestion) {
    FileChooser chooser = chooser("Save Project As", suggestion.resolveSibling(""), PROJECTS);
    chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
    return path(chooser.showSaveDialog(owner()));
  }

  @Override
  public List<Path> chooseFilesToImport(Path folder) {
    String title = "Import Hostfiles, Slurm Files, or ibnetdiscover or iblinkinfo Output";
    List<File> files = chooser(title, folder, ALL_FILES).showOpenMultipleDialog(owner());
    return files == null ? List.of() : files.stream().map(File::toPath).toList();
  }

  @Override
  public Optional<Path> chooseProgram(Path folder) {
    return path(
        chooser("Choose Program", folder, JAVA_PROGRAMS, ALL_FILES).showOpenDialog(owner()));
  }

  @Override
  public Optional<Path> chooseFile(String title, Path folder) {
    return path(chooser(title, folder, ALL_FILES).showOpenDialog(owner()));
  }

  @Override
  public Optional<Path> chooseFileToSave(String title, String suggestedName) {
    FileChooser chooser = chooser(title, Path.of(""), ALL_FILES);
    chooser.setInitialFileName(suggestedName);
    return path(chooser.showSaveDialog(owner()));
  }

  @Override
  public Optional<Path> chooseFolder(Path folder) {
    var chooser = new DirectoryChooser();
    chooser.setTitle("Choose Working Folder");
    chooser.setInitialDirectory(existing(folder));
    return path(chooser.showDialog(owner()));
  }

  private static FileChooser chooser(String title, Path folder, ExtensionFilter... filters) {
    var chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(folder));
    chooser.getExtensionFilters().addAll(filters);
    return chooser;
  }

  private static @Nullable File existing(Path folder) {
    return Files.isDirectory(folder) ? folder.toAbsolutePath().toFile() : null;
  }

  private static Optional<Path> path(@Nullable File file) {
    return Optional.ofNullable(file).map(File::toPath);
  }

  private Window owner() {
    return scrim.getScene().getWindow();
  }
}
