package muster.app.window.job;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.project.ProjectModel;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.job.PastedLine;

/** The job as an mpirun line. Editing either one changes the other. */
public final class LineViewModel {
  private final ProjectModel project;
  private final StringProperty text = new SimpleStringProperty("");
  private final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());

  /** The state that the text was last read into or printed from. */
  private ProjectModel.State inStep;

  private boolean syncing;

  public LineViewModel(ProjectModel project) {
    this.project = project;
    inStep = project.state().getValue();
    project.state().addListener((_, _, state) -> follow(state));
    text.addListener((_, _, typed) -> read(typed));
  }

  public StringProperty text() {
    return text;
  }

  /** Why the text cannot be read, or what in it was passed over. */
  public ObservableValue<List<Finding>> findings() {
    return findings;
  }

  ObservableValue<Boolean> unreadable() {
    return findings.map(_ -> isUnreadable());
  }

  /** Shows the job's own line in place of what was typed. */
  public void revert() {
    findings.set(List.of());
    print();
  }

  /** Tidies a line that was read whole. Any other stays as typed, so that none of it is lost. */
  void finishEditing() {
    project.endGesture();
    if (findings.get().isEmpty()) print();
  }

  private void follow(ProjectModel.State state) {
    if (syncing) return;
    boolean otherJob =
        state.jobIndex() != inStep.jobIndex()
            || !state.project().folder().equals(inStep.project().folder());
    boolean edited = !Objects.equals(state.job(), inStep.job());
    inStep = state;
    if (otherJob || (edited && !isUnreadable())) revert();
  }

  private void read(String typed) {
    Job job = project.job();
    if (syncing || job == null) return;
    syncing = true;
    try {
      PastedLine line = PastedLine.read(typed, job);
      project.replaceJob("Edit mpirun Line", this, line.job());
      inStep = project.state().getValue();
      findings.set(line.findings());
    } catch (FindingException e) {
      findings.set(e.findings());
    } finally {
      syncing = false;
    }
  }

  private void print() {
    Job job = project.job();
    syncing = true;
    text.set(job == null ? "" : MpirunLine.print(job));
    syncing = false;
  }

  private boolean isUnreadable() {
    return findings.get().stream().anyMatch(Finding::isError);
  }
}
