package muster.app.window.runs;

import muster.app.window.dialog.Dialogs;
import muster.app.window.project.ProjectModel;
import muster.app.window.runs.history.HistoryViewModel;
import muster.app.window.runs.history.Reports;
import muster.app.window.runs.history.Reruns;
import muster.app.window.runs.history.SettingsViewModel;
import muster.app.window.runs.output.OutputViewModel;
import muster.app.window.runs.watch.TrafficViewModel;
import muster.app.window.runs.watch.WhereViewModel;
import muster.app.window.ui.Tasks;
import muster.engine.history.History;

/** The view models of the Runs workspace, which all follow the run that is shown. */
public final class RunModels {
  public final RunsViewModel runs;
  public final OutputViewModel output;
  public final HistoryViewModel history;
  public final SettingsViewModel settings;
  public final TrafficViewModel traffic;
  public final WhereViewModel where;
  public final Reruns reruns;
  public final Reports reports;
  final FileSaver saver;
  final CrashViewModel crash;

  public RunModels(
      RunsViewModel runs, History records, ProjectModel project, Dialogs dialogs, Tasks tasks) {
    this.runs = runs;
    saver = new FileSaver(dialogs, tasks);
    output = new OutputViewModel(runs, saver, tasks);
    history = new HistoryViewModel(records, runs, project, dialogs, tasks);
    settings = new SettingsViewModel(runs, history, tasks);
    traffic = new TrafficViewModel(runs, tasks);
    where = new WhereViewModel(runs, tasks);
    crash = new CrashViewModel(runs, saver, tasks);
    reruns = new Reruns(runs, project, dialogs, tasks);
    reports = new Reports(saver, dialogs, tasks);
  }
}
