package muster.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.atomic.AtomicBoolean;
import muster.app.window.ui.Theme;
import muster.engine.project.ProjectFile;
import org.junit.jupiter.api.Test;

class ProjectFilesTest extends SessionFixture {
  private final AtomicBoolean closed = new AtomicBoolean();

  @Test
  void savingAnExampleAsksWhereAndItsJobStillFindsItsProgram() throws IOException {
    String original = Files.readString(example);
    session.form.ranks.value().setValue("3");
    assertThat(session.files.title().getValue()).isEqualTo("this-computer (example) • edited");

    dialogs.willChoose(folder.resolve("mine"));
    session.files.save();
    tasks.settle();

    var job = ProjectFile.read(folder.resolve("mine.muster.json")).jobs().getFirst();
    assertThat(job.ranks()).isEqualTo(3);
    assertThat(job.command()).containsExactly("home/examples/app.jar", "100");
    assertThat(session.project.job()).isEqualTo(job);
    assertThat(session.files.title().getValue()).isEqualTo("mine");
    assertThat(example).hasContent(original);
  }

  @Test
  void anExampleIsNotOverwrittenEvenWhenChosenThroughALink() throws IOException {
    String original = Files.readString(example);
    Path link = Files.createSymbolicLink(folder.resolve("link"), example.getParent());
    session.form.ranks.value().setValue("3");

    dialogs.willChoose(link.resolve(example.getFileName()));
    session.files.saveAs();
    tasks.settle();

    assertThat(dialogs.shown().title()).contains("examples");
    assertThat(example).hasContent(original);
  }

  @Test
  void aNameThatClashesOnlyWithItsExtensionAddedIsAskedAbout() throws IOException {
    Path other = Files.writeString(folder.resolve("mine.muster.json"), "precious");

    dialogs.willChoose(folder.resolve("mine"));
    session.files.saveAs();
    dialogs.press("Cancel");
    tasks.settle();

    assertThat(other).hasContent("precious");
  }

  @Test
  void aFileThatWasEditedElsewhereIsNotOverwrittenUnasked() throws IOException {
    Path file = Files.copy(example, folder.resolve("mine.muster.json"));
    session.files.open(file);
    tasks.settle();
    Files.setLastModifiedTime(Files.writeString(file, "edited by hand"), FileTime.fromMillis(0));
    session.jobs.add();

    session.files.save();
    tasks.settle();
    assertThat(file).hasContent("edited by hand");

    dialogs.press("Replace");
    tasks.settle();
    assertThat(ProjectFile.read(file).jobs()).hasSize(2);
  }

  @Test
  void aBrokenFileIsExplainedAndTheOpenProjectStays() throws IOException {
    session.files.open(
        Files.writeString(folder.resolve("bad.muster.json"), "{\n\"version\": 1,\n oops"));
    tasks.settle();

    assertThat(dialogs.shown().title()).isEqualTo("Cannot open bad.muster.json");
    assertThat(dialogs.shown().detail()).contains("3").doesNotContain("Exception");
    assertThat(session.project.job().name()).isEqualTo("solve");
  }

  @Test
  void openingCanBeCancelled() throws IOException {
    session.files.open(Files.writeString(folder.resolve("empty.muster.json"), "{\"version\": 1}"));
    assertThat(session.files.opening().getValue()).isEqualTo("empty.muster.json");

    session.files.cancelOpening();
    tasks.settle();

    assertThat(session.project.project().cluster().hosts()).hasSize(2);
  }

  @Test
  void anEditThatIsTakenBackLeavesNothingToAskAbout() {
    session.form.ranks.value().setValue("3");
    session.form.ranks.value().setValue("4");

    close();

    assertThat(closed).isTrue();
  }

  @Test
  void theWindowStaysOpenIfTheSaveIsCancelledOrFails() throws IOException {
    session.form.ranks.value().setValue("3");
    close();
    dialogs.press("Save");
    tasks.settle();
    assertThat(closed).isFalse();

    dialogs.willChoose(Files.createFile(folder.resolve("file")).resolve("mine.muster.json"));
    close();
    dialogs.press("Save");
    tasks.settle();

    assertThat(dialogs.shown().title()).isEqualTo("Cannot save mine.muster.json");
    assertThat(closed).isFalse();
  }

  @Test
  void closingStopsARunningJobOnlyOnceEveryQuestionIsAnswered() {
    StagedRun run = launch();
    session.form.ranks.value().setValue("3");

    close();
    dialogs.press("Stop and Close");
    dialogs.press("Cancel");
    assertThat(run.outcome()).isEmpty();

    close();
    dialogs.press("Stop and Close");
    dialogs.press("Don't Save");
    tasks.settle();
    assertThat(run.await().wasStopped()).isTrue();
    assertThat(closed).isTrue();
  }

  @Test
  void theThemeIsRemembered() {
    session.theme.set(Theme.DARK);
    tasks.settle();

    assertThat(newSession().theme.get()).isEqualTo(Theme.DARK);
  }

  private void close() {
    session.close(() -> closed.set(true));
    tasks.settle();
  }
}
