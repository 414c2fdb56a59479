package muster.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import muster.app.window.discover.Step;
import muster.engine.cluster.Host;
import muster.engine.edit.Devices;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class UnsavedWorkTest extends SessionFixture {
  /** A window in another process, which edits a project and then waits to be killed. */
  static final class Doomed extends SessionFixture {
    public static void main(String[] args) throws IOException {
      var window = new Doomed();
      window.folder = Path.of(args[0]);
      window.session = window.newSession();
      window.session.start(Path.of(args[1]));
      window.tasks.settle();
      window.session.form.ranks.value().setValue("3");
      window.tasks.settle();
      System.out.println("edited");
      System.in.read();
      window.session.files.close();
    }
  }

  @Test
  void typingInOneFieldIsOneStepAndUndoingItLeavesNothingToSave() {
    session.form.ranks.value().setValue("1");
    session.form.ranks.value().setValue("12");
    session.jobs.delete();
    dialogs.press("Delete");

    session.project.undo();
    assertThat(session.form.ranks.value().getValue()).isEqualTo("12");
    session.project.undo();
    assertThat(session.files.isEdited()).isFalse();
    assertThat(session.project.nextUndo().getValue()).isEmpty();
  }

  @Test
  void anImportIsOneStepOfOnlyTheAcceptedDifferences() throws IOException {
    Project before = session.project.project();
    dialogs.willChoose(Files.writeString(folder.resolve("hosts"), "node1 slots=8\nnode3\nnode4\n"));
    session.importFiles.run();
    tasks.settle();

    var review = (Step.Reviewing) session.discovery.step().getValue();
    assertThat(review.changes())
        .extracting(Step.Change::subjects)
        .containsExactly("node1", "node[3-4]");
    review.changes().getFirst().accepted().set(false);
    session.discovery.accept();
    assertThat(session.project.project().cluster().hosts())
        .hasSize(4)
        .first()
        .extracting(Host::slots)
        .isEqualTo(2);
    session.project.undo();
    assertThat(session.project.project()).isEqualTo(before);
  }

  @Test
  @Timeout(60)
  void theWorkOfAKilledWindowIsRecoveredButALiveWindowsIsLeftAlone() throws Exception {
    Path file = Files.copy(example, folder.resolve("mine.muster.json"));
    String java = ProcessHandle.current().info().command().orElseThrow();
    String classPath = System.getProperty("java.class.path");
    Process other =
        new ProcessBuilder(java, "-cp", classPath, Doomed.class.getName(), "" + folder, "" + file)
            .start();
    try {
      assertThat(other.inputReader().readLine()).isEqualTo("edited");
      restart();
      assertThat(dialogs.isShowing()).isFalse();
    } finally {
      other.destroyForcibly().waitFor();
    }
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));

    restart();
    dialogs.press("Not Now");
    restart();
    dialogs.press("Recover");
    tasks.settle();
    assertThat(session.files.title().getValue()).isEqualTo("mine • edited");

    session.files.save();
    assertThat(dialogs.shown().message()).contains("Another program");
    dialogs.press("Replace");
    tasks.settle();
    assertThat(ProjectFile.read(file).jobs().getFirst().ranks()).isEqualTo(3);
    assertThat(folder.resolve("state/recovery")).isEmptyDirectory();
  }

  @Test
  void changesThatWereGivenUpAreNotOfferedAgain() {
    session.form.ranks.value().setValue("3");
    tasks.settle();
    assertThat(folder.resolve("state/recovery")).isNotEmptyDirectory();

    session.close(session.files::close);
    dialogs.press("Don't Save");
    tasks.settle();
    assertThat(folder.resolve("state/recovery")).isEmptyDirectory();
  }

  @Test
  void recentFilesOutliveTheWindowNewestFirstAndWithoutThoseThatAreGone() throws IOException {
    for (String name : new String[] {"a", "b", "c"}) {
      dialogs.willChoose(folder.resolve(name + ".json"));
      session.files.saveAs();
      tasks.settle();
    }
    session.files.open(folder.resolve("a.json"));
    tasks.settle();
    Files.delete(folder.resolve("b.json"));

    restart();
    assertThat(session.files.recent().files().getValue())
        .containsExactly(folder.resolve("a.json"), folder.resolve("c.json"));
  }

  private void restart() {
    session = newSession();
    session.start(null);
    tasks.settle();
  }

  @Test
  void anEditMadeWhileAnotherProjectIsBeingReadIsAskedAbout() {
    session.files.open(example);
    session.project.edit("Add Host", Devices::addHost);
    tasks.settle();

    assertThat(dialogs.shown().title()).startsWith("Save the changes");
    dialogs.press("Cancel");
    assertThat(session.project.project().cluster().hosts()).hasSize(3);
  }
}
