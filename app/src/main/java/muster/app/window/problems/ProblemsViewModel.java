package muster.app.window.problems;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Findings;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.job.Job;

/** The current job's problems, in brief and in full, and their fixes. */
public final class ProblemsViewModel {
  private final ProjectModel project;
  private final ObservableValue<List<Problem>> problems;
  private final Selection selection;
  private final BooleanProperty expanded = new SimpleBooleanProperty();

  /** {@code ofDrawing} are listed too, though they may lie on hosts that the job leaves out. */
  public ProblemsViewModel(
      ProjectModel project,
      Preflight preflight,
      LiveFindings live,
      ObservableValue<List<Finding>> ofDrawing,
      Selection selection) {
    this.project = project;
    this.selection = selection;
    problems =
        preflight
            .result()
            .flatMap(checked -> ofDrawing.map(drawn -> joined(checked.findings(), drawn)))
            .flatMap(checked -> live.current().map(seen -> merged(checked, seen)));
  }

  /** The two checks may word one fault for different sets of hosts. */
  private static List<Finding> joined(List<Finding> ofJob, List<Finding> ofDrawing) {
    Map<String, Set<String>> said = new HashMap<>();
    ofJob.forEach(
        each -> said.computeIfAbsent(each.id(), _ -> new HashSet<>()).addAll(each.hosts()));
    List<Finding> all = new ArrayList<>(ofJob);
    for (Finding finding : ofDrawing) {
      Set<String> hosts = said.get(finding.id());
      if (hosts == null || !hosts.containsAll(finding.hosts())) all.add(finding);
    }
    return all;
  }

  /** The gravest first. What the drawing already shows is not said again as live. */
  static List<Problem> merged(List<Finding> checked, List<Problem> live) {
    Set<String> said = checked.stream().map(Finding::text).collect(Collectors.toSet());
    List<Problem> all = new ArrayList<>();
    checked.forEach(finding -> all.add(new Problem(finding, Problem.Source.CHECK)));
    for (Problem problem : live) {
      if (said.add(problem.finding().text())) all.add(problem);
    }
    all.sort(Comparator.comparing(problem -> problem.finding().severity()));
    return all;
  }

  public BooleanProperty expanded() {
    return expanded;
  }

  public ObservableValue<List<Problem>> problems() {
    return problems;
  }

  public ObservableValue<List<Finding>> findings() {
    return problems.map(all -> all.stream().map(Problem::finding).toList());
  }

  /** As in "1 error, 2 warnings". */
  public ObservableValue<String> summary() {
    return findings().map(Findings::tally);
  }

  /** Null when there is none. */
  ObservableValue<Finding> gravest() {
    return problems.map(all -> all.isEmpty() ? null : all.getFirst().finding());
  }

  public void pick(Finding finding) {
    selection.selectHosts(finding.hosts());
  }

  /** Changes the job and the drawing in one step that can be undone. */
  public void fix(Finding finding) {
    Remedy remedy = finding.remedy();
    int index = project.state().getValue().jobIndex();
    if (remedy == null) return;
    project.edit(
        "Fix",
        before -> {
          List<Job> jobs = new ArrayList<>(before.jobs());
          if (index >= 0) jobs.set(index, remedy.apply(jobs.get(index)));
          return before.withCluster(remedy.apply(before.cluster())).withJobs(jobs);
        });
    selection.clear();
  }
}
