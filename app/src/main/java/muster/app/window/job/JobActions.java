package muster.app.window.job;

import muster.app.window.ui.Action;
import muster.app.window.ui.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** What can be done with jobs, for the list's buttons and for the menus. */
public record JobActions(
    Action add, Action duplicate, Action rename, Action delete, Action copyLine) {
  /** {@code showForm} brings the Job workspace to the front. */
  public static JobActions of(JobsViewModel jobs, Runnable showForm) {
    Runnable add =
        () -> {
          jobs.add();
          showForm.run();
        };
    Runnable duplicate =
        () -> {
          jobs.duplicate();
          showForm.run();
        };
    Runnable copyLine = () -> Widgets.copy(jobs.mpirunLine().getValue());
    return new JobActions(
        new Action("new-job", "New Job", Feather.PLUS, add).shortcut("Shortcut+J"),
        new Action("duplicate-job", "Duplicate Job", Feather.COPY, duplicate)
            .shortcut("Shortcut+Shift+D")
            .disabledWhen(jobs.hasNoJob()),
        new Action("rename-job", "Rename Job…", Feather.EDIT_2, jobs::rename)
            .shortcut("F2")
            .disabledWhen(jobs.hasNoJob()),
        new Action("delete-job", "Delete Job…", Feather.TRASH_2, jobs::delete)
            .disabledWhen(jobs.hasNoJob()),
        new Action("copy-line", "Copy mpirun Line", Feather.TERMINAL, copyLine)
            .shortcut("Shortcut+Shift+C")
            .disabledWhen(jobs.hasNoJob()));
  }
}
