package muster.app.window;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.ui.Tasks.Pending;

/** Dialogs that the test answers. */
final class ScriptedDialogs implements Dialogs {
  private record Open(Prompt prompt, Consumer<Prompt.Answer> onAnswer) {}

  private final Deque<Open> open = new ArrayDeque<>();
  private final Deque<Path> choices = new ArrayDeque<>();

  boolean isShowing() {
    return !open.isEmpty();
  }

  Prompt shown() {
    return open.getFirst().prompt();
  }

  void press(String button, String... typed) {
    Open first = open.removeFirst();
    Prompt.Choice choice =
        first.prompt().choices().stream()
            .filter(each -> each.text().equals(button))
            .findFirst()
            .orElseThrow();
    first.onAnswer().accept(new Prompt.Answer(choice, List.of(typed)));
  }

  /** What the next file chooser gives. Without this, it is cancelled. */
  void willChoose(Path path) {
    choices.add(path);
  }

  @Override
  public Pending ask(Prompt prompt, Consumer<Prompt.Answer> onAnswer) {
    var entry = new Open(prompt, onAnswer);
    open.add(entry);
    return () -> open.remove(entry);
  }

  @Override
  public Optional<Path> chooseProjectToOpen(Path folder) {
    return Optional.ofNullable(choices.poll());
  }

  @Override
  public Optional<Path> chooseExport(String title, String suggestedName) {
    return chooseProjectToSave(Path.of(suggestedName));
  }

  @Override
  public Optional<Path> chooseProjectToSave(Path suggestion) {
    return Optional.ofNullable(choices.poll());
  }

  @Override
  public List<Path> chooseFilesToImport(Path folder) {
    return Optional.ofNullable(choices.poll()).stream().toList();
  }

  @Override
  public Optional<Path> chooseProgram(Path folder) {
    return Optional.ofNullable(choices.poll());
  }

  @Override
  public Optional<Path> chooseFile(String title, Path folder) {
    return Optional.ofNullable(choices.poll());
  }

  @Override
  public Optional<Path> chooseFileToSave(String title, String suggestedName) {
    return Optional.ofNullable(choices.poll());
  }

  @Override
  public Optional<Path> chooseFolder(Path folder) {
    return Optional.ofNullable(choices.poll());
  }
}
