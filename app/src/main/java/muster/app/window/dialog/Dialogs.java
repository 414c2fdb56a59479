package muster.app.window.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import muster.app.window.ui.Tasks.Pending;

/** How view models speak with the user. Call on the UI thread; questions queue, and never block. */
public interface Dialogs {
  /** Cancelling the result takes the question away unanswered. */
  Pending ask(Prompt prompt, Consumer<Prompt.Answer> onAnswer);

  default void tell(Prompt notice) {
    ask(notice, _ -> {});
  }

  Optional<Path> chooseProjectToOpen(Path folder);

  Optional<Path> chooseExport(String title, String suggestedName);

  Optional<Path> chooseProjectToSave(Path suggestion);

  List<Path> chooseFilesToImport(Path folder);

  Optional<Path> chooseProgram(Path folder);

  Optional<Path> chooseFile(String title, Path folder);

  Optional<Path> chooseFileToSave(String title, String suggestedName);

  Optional<Path> chooseFolder(Path folder);
}
