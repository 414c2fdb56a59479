package muster.app.window.problems;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.problems.Problem.Source;
import muster.app.window.project.ProjectModel;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;

/** What probes and launches saw. Each holds only while the job and the drawing are as they were. */
public final class LiveFindings {
  private record Seen(Cluster cluster, Job job, List<Finding> findings) {}

  private final ProjectModel project;
  private final Map<Source, Seen> seen = new EnumMap<>(Source.class);
  private final ObjectProperty<List<Problem>> current = new SimpleObjectProperty<>(List.of());

  public LiveFindings(ProjectModel project) {
    this.project = project;
    project.state().addListener((_, _, _) -> refresh());
  }

  public ObservableValue<List<Problem>> current() {
    return current;
  }

  /** Takes the place of what the same source saw before. */
  public void put(Source source, Cluster cluster, Job job, List<Finding> findings) {
    seen.put(source, new Seen(cluster, job, findings));
    refresh();
  }

  public void forget(Source source) {
    seen.remove(source);
    refresh();
  }

  /** Whether these are still the project's drawing and its current job. */
  public boolean holdFor(Cluster cluster, Job job) {
    return job.equals(project.job()) && cluster.equals(project.project().cluster());
  }

  private void refresh() {
    List<Problem> all = new ArrayList<>();
    seen.forEach((source, each) -> {
      if (holdFor(each.cluster(), each.job())) {
        each.findings().forEach(finding -> all.add(new Problem(finding, source)));
      }
    });
    current.set(all);
  }
}
