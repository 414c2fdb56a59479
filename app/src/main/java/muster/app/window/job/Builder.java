package muster.app.window.job;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.drawing.Selection;
import muster.app.window.probe.ProbeViewModel;
import muster.app.window.probe.Probes;
import muster.app.window.problems.LiveFindings;
import muster.app.window.problems.Preflight;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Tasks;
import muster.engine.check.Finding;

/** The view models that edit, check, preview and probe the current job. */
public final class Builder {
  public final JobForm form;
  public final LineViewModel line;
  public final Preflight preflight;
  public final LiveFindings live;
  public final NetworkViewModel network;
  public final ParametersViewModel parameters;
  public final ProbeViewModel probe;
  public final PreviewViewModel preview;

  public Builder(
      ProjectModel project, Selection selection, Probes probes, Dialogs dialogs, Tasks tasks) {
    form = new JobForm(project, selection, dialogs);
    line = new LineViewModel(project);
    preflight = new Preflight(project, both(form.errors(), line.findings()), tasks);
    live = new LiveFindings(project);
    network = new NetworkViewModel(project, form, preflight, selection, tasks);
    parameters = new ParametersViewModel(project, preflight, dialogs, tasks);
    probe = new ProbeViewModel(project, probes, live, selection, dialogs, tasks);
    preview = new PreviewViewModel(preflight, probe.slowHosts(), selection, tasks);
  }

  /** Starts a probe, and brings its progress to the front of the preview. */
  public void startProbe() {
    preview.page.set(PreviewViewModel.Page.PROBE);
    probe.start();
  }

  private static ObservableValue<List<Finding>> both(
      ObservableValue<List<Finding>> first, ObservableValue<List<Finding>> second) {
    return first.flatMap(
        some -> second.map(more -> Stream.concat(some.stream(), more.stream()).toList()));
  }
}
