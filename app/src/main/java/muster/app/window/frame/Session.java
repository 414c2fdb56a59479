package muster.app.window.frame;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import muster.app.window.cluster.ClusterViewModel;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.discover.DiscoverViewModel;
import muster.app.window.drawing.Selection;
import muster.app.window.job.Builder;
import muster.app.window.job.JobForm;
import muster.app.window.job.JobsViewModel;
import muster.app.window.probe.Probes;
import muster.app.window.problems.LaunchGate;
import muster.app.window.problems.Preflight;
import muster.app.window.problems.Problem;
import muster.app.window.problems.ProblemsViewModel;
import muster.app.window.project.ProjectFiles;
import muster.app.window.project.ProjectModel;
import muster.app.window.runs.Launches;
import muster.app.window.runs.RunActions;
import muster.app.window.runs.RunModels;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.template.AddHosts;
import muster.app.window.ui.Action;
import muster.app.window.ui.Findings;
import muster.app.window.ui.MenuGroups;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Theme;
import muster.app.window.ui.Tone;
import muster.engine.Installation;
import muster.engine.cluster.Cluster;
import muster.engine.history.History;
import muster.engine.project.Examples;
import muster.engine.run.Run;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The view models of one window, and what needs several of them: starting, launching, closing. */
public final class Session {
  private static final Choice STOP_AND_CLOSE = new Choice("Stop and Close", Role.DESTRUCTIVE);

  public final Selection selection = new Selection();
  public final ProjectModel project;
  public final MenuGroups menus = new MenuGroups();
  public final ProjectFiles files;
  public final ClusterViewModel cluster;
  public final AddHosts template;
  public final DiscoverViewModel discovery;
  public final Action addHosts;
  public final Action discover;
  public final Action importFiles;
  public final Builder builder;
  public final JobForm form;
  public final JobsViewModel jobs;
  public final ProblemsViewModel problems;
  public final RunsViewModel runs;
  public final RunModels runModels;
  public final RunActions runActions;
  public final ObjectProperty<Workspace> workspace = new SimpleObjectProperty<>(Workspace.JOB);
  public final ObjectProperty<Theme> theme;

  private final Installation installation;
  private final Dialogs dialogs;
  private final LaunchGate gate;

  public Session(
      Installation installation, Launches launches, Probes probes, Dialogs dialogs, Tasks tasks) {
    this.installation = installation;
    this.dialogs = dialogs;
    project = new ProjectModel(tasks);
    files = new ProjectFiles(project, installation, dialogs, tasks);
    cluster =
        new ClusterViewModel(project, selection, workspace.isEqualTo(Workspace.CLUSTER), tasks);
    template = new AddHosts(project, selection);
    discovery = new DiscoverViewModel(project, selection, dialogs, tasks);
    addHosts =
        onCluster("add-hosts", "Add Hosts…", Feather.SERVER, template::begin)
            .shortcut("Shortcut+Shift+A");
    discover =
        onCluster("discover", "Discover…", Feather.RADIO, discovery::askForHosts)
            .shortcut("Shortcut+Shift+F");
    importFiles =
        onCluster("import", "Import…", Feather.DOWNLOAD, discovery::importFiles)
            .shortcut("Shortcut+I");
    menus.add(MenuGroups.Place.CLUSTER, addHosts, discover, importFiles);
    cluster.addCommandsTo(menus);
    builder = new Builder(project, selection, probes, dialogs, tasks);
    form = builder.form;
    Preflight preflight = builder.preflight;
    gate = new LaunchGate(preflight, builder.live, dialogs);
    jobs = new JobsViewModel(project, dialogs);
    problems =
        new ProblemsViewModel(
            project, preflight, builder.live, cluster.findingsInSight(), selection);
    preflight.result().subscribe(result -> cluster.mark(result.findings()));
    runs = new RunsViewModel(launches, selection, dialogs, tasks);
    runModels =
        new RunModels(runs, new History(installation.stateFolder()), project, dialogs, tasks);
    runActions = RunActions.of(runModels, () -> workspace.set(Workspace.RUNS));
    menus.add(MenuGroups.Place.JOB, runActions.all());
    workspace.addListener((_, _, now) -> {
      if (now == Workspace.RUNS) runModels.history.refresh();
    });
    files.setOnOpened(() -> {
      cluster.startAfresh();
      workspace.set(isWorthSeeing() ? Workspace.CLUSTER : Workspace.JOB);
    });

    var settings = new Settings(installation);
    theme = new SimpleObjectProperty<>(settings.theme());
    theme.addListener((_, _, chosen) ->
        tasks.run(() -> settings.remember(chosen), _ -> {}, this::reportUnsavedSettings));
  }

  /** Opens the file, or with none, the example that runs on this computer. */
  public void start(@Nullable Path file) {
    if (file != null) workspace.set(Workspace.CLUSTER);
    files.open(file == null ? Examples.thisComputer(installation) : file);
    files.offerRecovery();
  }

  public void launch() {
    gate.pass(
        this::startRun,
        () -> {
          workspace.set(Workspace.JOB);
          problems.expanded().set(true);
        });
  }

  /** Asks about a running job and about unsaved changes. Nothing is stopped until both agree. */
  public void close(Runnable closeWindow) {
    Runnable finish = () -> files.afterKeepingChanges(() -> runs.stopThen(closeWindow));
    if (!runs.active().getValue()) {
      finish.run();
      return;
    }
    List<String> names = runs.running().stream().map(RunViewModel::jobName).toList();
    boolean one = names.size() == 1;
    String title =
        (one ? "The job " + names.getFirst() + " is" : names.size() + " jobs are")
            + " still running";
    String message =
        "Closing the window stops " + (one ? "it" : String.join(", ", names)) + " on every host.";
    dialogs.ask(
        Prompt.of(Tone.WARNING, title, message, Choice.CANCEL, STOP_AND_CLOSE),
        answer -> {
          if (answer.choice().equals(STOP_AND_CLOSE)) finish.run();
        });
  }

  private Action onCluster(String id, String text, Feather icon, Runnable work) {
    Runnable inView =
        () -> {
          workspace.set(Workspace.CLUSTER);
          work.run();
        };
    return new Action(id, text, icon, inView);
  }

  /** What the launch finds, such as a blocked network, joins the problems with its fix. */
  private void startRun(Preflight.Result checked) {
    Cluster cluster = project.project().cluster();
    builder.live.forget(Problem.Source.LAUNCH);
    runs.start(checked);
    RunViewModel started = runs.shown().getValue();
    Run run = started.run();
    started
        .state()
        .map(RunState::isOver)
        .subscribe(over -> {
          if (over) {
            builder.live.put(Problem.Source.LAUNCH, cluster, run.plan().job(), run.findings());
          }
        });
    workspace.set(Workspace.RUNS);
  }

  private boolean isWorthSeeing() {
    return project.project().cluster().hosts().size() > 1 || project.job() == null;
  }

  private void reportUnsavedSettings(Exception failure) {
    String message = "It holds until the window closes.";
    dialogs.tell(
        Prompt.notice(Tone.WARNING, "The theme could not be remembered", message)
            .withDetail(Findings.explain(failure)));
  }
}
