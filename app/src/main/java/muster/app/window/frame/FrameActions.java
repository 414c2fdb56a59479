package muster.app.window.frame;

import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.job.JobActions;
import muster.app.window.ui.Action;
import muster.app.window.ui.Tone;
import muster.engine.Installation;
import org.kordamp.ikonli.feather.Feather;

/** The actions that the menus share with buttons. */
record FrameActions(
    Action open,
    Action quit,
    Action probe,
    Action launch,
    Action stop,
    Action about,
    JobActions jobs) {

  static FrameActions of(Session session, Dialogs dialogs, Runnable quit) {
    var running = session.runs.active();
    var cannotLaunch = session.jobs.hasNoJob();
    var cannotProbe =
        session
            .builder
            .probe
            .active()
            .flatMap(busy -> session.jobs.hasNoJob().map(none -> busy || none));
    Runnable probe =
        () -> {
          session.workspace.set(Workspace.JOB);
          session.builder.startProbe();
        };
    String versions =
        "Java " + Runtime.version() + "\nJavaFX " + System.getProperty("javafx.version");
    Prompt about =
        Prompt.notice(
                Tone.NOTE,
                "Muster " + Installation.version(),
                "Runs MPI jobs on this computer, or on a cluster over SSH.")
            .withDetail(versions);
    return new FrameActions(
        new Action("open", "Open…", Feather.FOLDER, session.files::chooseAndOpen)
            .shortcut("Shortcut+O"),
        new Action("quit", "Quit", Feather.LOG_OUT, quit).shortcut("Shortcut+Q"),
        new Action("probe", "Probe", Feather.CROSSHAIR, probe)
            .shortcut("F6")
            .disabledWhen(cannotProbe),
        new Action("launch", "Launch", Feather.PLAY, session::launch)
            .shortcut("F5")
            .disabledWhen(cannotLaunch),
        new Action("stop", "Stop", Feather.SQUARE, session.runs::stop)
            .shortcut("Shift+F5")
            .disabledWhen(running.map(busy -> !busy)),
        new Action("about", "About Muster", Feather.INFO, () -> dialogs.tell(about)),
        JobActions.of(session.jobs, () -> session.workspace.set(Workspace.JOB)));
  }
}
