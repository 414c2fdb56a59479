package muster.app.window.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.layout.Drawing;
import muster.engine.project.Project;
import org.jspecify.annotations.Nullable;

/** The open project and its current job. Each edit replaces one immutable state with another. */
public final class ProjectModel {
  /**
   * All that is being edited.
   *
   * @param jobIndex of the current job; -1 when there is none
   */
  public record State(Project project, Drawing drawing, int jobIndex) {
    public @Nullable Job job() {
      return jobIndex < 0 ? null : project.jobs().get(jobIndex);
    }
  }

  private final ObjectProperty<State> state =
      new SimpleObjectProperty<>(
          new State(
              new Project(Cluster.EMPTY, List.of(), Path.of("").toAbsolutePath()),
              Drawing.EMPTY,
              -1));

  public ObservableValue<State> state() {
    return state;
  }

  public ObservableValue<Drawing> drawing() {
    return state.map(State::drawing);
  }

  public ObservableValue<Boolean> hasNoJob() {
    return state.map(now -> now.jobIndex() < 0);
  }

  public Project project() {
    return state.get().project();
  }

  public @Nullable Job job() {
    return state.get().job();
  }

  public void load(Project project, Drawing drawing) {
    state.set(new State(project, drawing, project.jobs().isEmpty() ? -1 : 0));
  }

  /** Takes a project with the same drawing and as many jobs. */
  void revise(Project project) {
    state.set(new State(project, state.get().drawing(), state.get().jobIndex()));
  }

  public void selectJob(int index) {
    if (index >= 0 && index != state.get().jobIndex()) setJobs(project().jobs(), index);
  }

  public void replaceJob(Job job) {
    List<Job> jobs = new ArrayList<>(project().jobs());
    jobs.set(state.get().jobIndex(), job);
    setJobs(jobs, state.get().jobIndex());
  }

  /** Puts a job after the current one, and makes it current. */
  public void addJob(Job job) {
    List<Job> jobs = new ArrayList<>(project().jobs());
    jobs.add(state.get().jobIndex() + 1, job);
    setJobs(jobs, state.get().jobIndex() + 1);
  }

  public void removeJob() {
    List<Job> jobs = new ArrayList<>(project().jobs());
    jobs.remove(state.get().jobIndex());
    setJobs(jobs, Math.min(state.get().jobIndex(), jobs.size() - 1));
  }

  private void setJobs(List<Job> jobs, int current) {
    var edited = project().withJobs(jobs);
    state.set(new State(edited, state.get().drawing(), current));
  }
}
