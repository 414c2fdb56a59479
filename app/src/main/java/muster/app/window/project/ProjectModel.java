package muster.app.window.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.layout.Drawing;
import muster.engine.project.Project;
import muster.engine.project.Relocation;
import org.jspecify.annotations.Nullable;

/** The open project and its current job. Each edit replaces one immutable state with another. */
public final class ProjectModel {
  private static final int MOST_HOSTS_DRAWN_AT_ONCE = 256;

  /**
   * All that is being edited.
   *
   * @param drawing of a large cluster is made in the background, and follows an edit a little later
   * @param jobIndex of the current job; -1 when there is none
   */
  public record State(Project project, Drawing drawing, int jobIndex) {
    public @Nullable Job job() {
      return jobIndex < 0 ? null : project.jobs().get(jobIndex);
    }
  }

  private final ObjectProperty<State> state =
      new SimpleObjectProperty<>(new State(empty(), Drawing.EMPTY, -1));
  private final History history = new History();
  private final Tasks tasks;
  private final Refresher<State> redrawing;

  /** The project that the state's drawing was made from. */
  private Project drawn = empty();

  public ProjectModel(Tasks tasks) {
    this.tasks = tasks;
    redrawing = new Refresher<>(tasks, this::drawInBackground, this::takeDrawing);
  }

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

  /** Puts another project in this one's place, with nothing to undo. */
  public void load(Project project, Drawing drawing) {
    history.clear();
    drawn = project;
    state.set(new State(project, drawing, project.jobs().isEmpty() ? -1 : 0));
  }

  /** Makes one step that can be undone, as in "Undo Add Hosts". No change makes no step. */
  public void edit(String name, UnaryOperator<Project> change) {
    edit(name, null, change);
  }

  /** Edits in a row with equal gestures, such as typing in one field, make one step. */
  public void edit(String name, @Nullable Object gesture, UnaryOperator<Project> change) {
    commit(name, gesture, change.apply(project()), state.get().jobIndex());
  }

  public void editCluster(String name, UnaryOperator<Cluster> change) {
    edit(name, before -> before.withCluster(change.apply(before.cluster())));
  }

  /** The next edit makes a step of its own, whatever its gesture. */
  public void endGesture() {
    history.endGesture();
  }

  /** The name of the step that would be undone; empty when there is none. */
  public ObservableValue<String> nextUndo() {
    return history.nextUndo();
  }

  public ObservableValue<String> nextRedo() {
    return history.nextRedo();
  }

  public void undo() {
    restore(history.undo(project(), state.get().jobIndex()));
  }

  public void redo() {
    restore(history.redo(project(), state.get().jobIndex()));
  }

  /** Rewrites relative paths for a new folder, in the steps to undo as well. */
  void moveTo(Path folder) {
    history.endGesture();
    if (folder.equals(project().folder())) return;
    history.rewrite(other -> Relocation.move(other, folder));
    show(Relocation.move(project(), folder), state.get().jobIndex());
  }

  public void selectJob(int index) {
    if (index < 0 || index == state.get().jobIndex()) return;
    history.endGesture();
    show(project(), index);
  }

  public void replaceJob(Job job) {
    replaceJob("Edit Job", null, job);
  }

  public void replaceJob(String name, @Nullable Object gesture, Job job) {
    List<Job> jobs = new ArrayList<>(project().jobs());
    jobs.set(state.get().jobIndex(), job);
    commit(name, gesture, project().withJobs(jobs), state.get().jobIndex());
  }

  /** Puts a job after the current one, and makes it current. */
  public void addJob(Job job) {
    List<Job> jobs = new ArrayList<>(project().jobs());
    jobs.add(state.get().jobIndex() + 1, job);
    commit("Add Job", null, project().withJobs(jobs), state.get().jobIndex() + 1);
  }

  public void removeJob() {
    List<Job> jobs = new ArrayList<>(project().jobs());
    jobs.remove(state.get().jobIndex());
    commit("Delete Job", null, project().withJobs(jobs), state.get().jobIndex());
  }

  private void commit(String name, @Nullable Object gesture, Project edited, int jobIndex) {
    if (edited.equals(project())) return;
    history.record(new History.Step(name, project(), state.get().jobIndex()), gesture);
    show(edited, jobIndex);
  }

  private void restore(History.@Nullable Step step) {
    if (step != null) show(step.project(), step.jobIndex());
  }

  private void show(Project project, int jobIndex) {
    Drawing drawing = state.get().drawing();
    if (!looksAlike(project, drawn)) {
      if (project.cluster().hosts().size() <= MOST_HOSTS_DRAWN_AT_ONCE) {
        drawing = draw(project);
        drawn = project;
      } else {
        tasks.onUiThread(redrawing::request);
      }
    }
    int lastJob = project.jobs().size() - 1;
    state.set(new State(project, drawing, Math.min(Math.max(jobIndex, 0), lastJob)));
  }

  private Callable<State> drawInBackground() {
    Project project = project();
    return () -> new State(project, draw(project), -1);
  }

  private void takeDrawing(State result) {
    if (!looksAlike(result.project(), project())) return;
    drawn = result.project();
    state.set(new State(project(), result.drawing(), state.get().jobIndex()));
  }

  private static boolean looksAlike(Project one, Project other) {
    return one.cluster().equals(other.cluster()) && one.arrangement().equals(other.arrangement());
  }

  static Drawing draw(Project project) {
    return Drawing.of(project);
  }

  static Project empty() {
    return new Project(Cluster.EMPTY, List.of(), Path.of("").toAbsolutePath());
  }
}
