package muster.app.window.runs;

import muster.app.window.ui.Action;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with the run that is shown, from the menus and from the Runs workspace. */
public record RunActions(Action where, Action rerun, Action compare, Action report, Action delete) {

  /** {@code reveal} brings the workspace up. */
  public static RunActions of(RunModels models, Runnable reveal) {
    RunsViewModel runs = models.runs;
    var none = runs.shown().map(_ -> false).orElse(true);
    return new RunActions(
        new Action(
                "where", "Where Is Everyone?", Feather.MAP_PIN, after(reveal, models.where::show))
            .shortcut("F7")
            .disabledWhen(none),
        new Action(
                "rerun",
                "Rerun",
                Feather.REPEAT,
                after(reveal, () -> runs.withShown(models.reruns::rerun)))
            .shortcut("Shortcut+F5")
            .disabledWhen(none),
        new Action(
                "compare",
                "Compare with the Run Before",
                Feather.COLUMNS,
                after(reveal, models.settings::compareWithPrevious))
            .disabledWhen(none),
        new Action(
                "report",
                "Report…",
                Feather.SHARE,
                after(reveal, () -> runs.withShown(models.reports::export)))
            .disabledWhen(none),
        new Action(
                "delete-run",
                "Delete Run…",
                Feather.TRASH_2,
                after(reveal, models.history::deleteShown))
            .disabledWhen(runs.ofShownState(now -> !now.isOver(), true)));
  }

  public Action[] all() {
    return new Action[] {where, rerun, compare, report, delete};
  }

  private static Runnable after(Runnable first, Runnable then) {
    return () -> {
      first.run();
      then.run();
    };
  }
}
