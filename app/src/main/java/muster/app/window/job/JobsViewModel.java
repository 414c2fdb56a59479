package muster.app.window.job;

import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Tone;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.text.Words;

/** The project's jobs. */
public final class JobsViewModel {
  private static final Choice RENAME = new Choice("Rename", Role.USUAL);
  private static final Choice DELETE = new Choice("Delete", Role.DESTRUCTIVE);

  private final ProjectModel project;

  private final Dialogs dialogs;

  public JobsViewModel(ProjectModel project, Dialogs dialogs) {
    this.project = project;

    this.dialogs = dialogs;
  }

  public ObservableValue<ProjectModel.State> state() {
    return project.state();
  }

  public ObservableValue<Boolean> hasNoJob() {
    return project.hasNoJob();
  }

  public ObservableValue<String> mpirunLine() {
    return project.state().map(ProjectModel.State::job).map(MpirunLine::print).orElse("");
  }

  public void select(int index) {
    project.selectJob(index);
  }

  public void add() {
    project.addJob(Job.builder().name(freeName("job")).build());
  }

  public void duplicate() {
    project.addJob(current().toBuilder().name(freeName(current().name() + "-copy")).build());
  }

  public void rename() {
    askForName(current().name(), "");
  }

  public void delete() {
    String title = "Delete the job " + current().name() + "?";
    dialogs.ask(
        Prompt.of(Tone.WARNING, title, "Its program and its runs stay.", Choice.CANCEL, DELETE),
        answer -> {
          if (answer.choice().equals(DELETE)) project.removeJob();
        });
  }

  /** As in "8 ranks · node[1-4]". */
  static String summary(Job job) {
    Integer ranks = job.ranks();
    String size = ranks == null ? "Every slot" : Words.count(ranks, "rank");
    if (job.hosts().isEmpty()) return job.hostfile() == null ? size : size + " · " + job.hostfile();
    return size + " · " + String.join(",", job.hosts());
  }

  private void askForName(String initial, String complaint) {
    Tone tone = complaint.isEmpty() ? Tone.NOTE : Tone.WARNING;
    dialogs.ask(
        Prompt.of(tone, "Rename the job", complaint, Choice.CANCEL, RENAME)
            .withFields(List.of(new Prompt.Field("Name", initial, false))),
        answer -> {
          String name = answer.values().getFirst().strip();
          if (!answer.choice().equals(RENAME) || name.equals(current().name())) return;
          if (name.isEmpty()) {
            askForName(name, "A job needs a name.");
          } else if (project.project().job(name).isPresent()) {
            askForName(name, "Another job is called " + name + ".");
          } else {
            project.replaceJob("Rename Job", null, current().toBuilder().name(name).build());
          }
        });
  }

  private String freeName(String wish) {
    String name = wish;
    for (int n = 2; project.project().job(name).isPresent(); n++) name = wish + "-" + n;
    return name;
  }

  private Job current() {
    return Objects.requireNonNull(project.job());
  }
}
