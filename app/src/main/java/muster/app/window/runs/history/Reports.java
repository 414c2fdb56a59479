package muster.app.window.runs.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.runs.FileSaver;
import muster.app.window.runs.RunViewModel;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.history.ShortReport;

/** Shows a run's report, so that it is read before it is copied or saved. */
public final class Reports {
  private static final Choice SAVE = new Choice("Save…", Role.USUAL);

  private final FileSaver saver;
  private final Dialogs dialogs;
  private final Tasks tasks;

  public Reports(FileSaver saver, Dialogs dialogs, Tasks tasks) {
    this.saver = saver;
    this.dialogs = dialogs;
    this.tasks = tasks;
  }

  public void export(RunViewModel run) {
    tasks.run(() -> ShortReport.of(run.run()), this::offer);
  }

  private void offer(String report) {
    String message =
        "Made to be posted: it has no output, arguments or values of variables. It names the hosts.";
    dialogs.ask(
        Prompt.of(Tone.NOTE, "Report of this run", message, new Choice("Close", Role.PLAIN), SAVE)
            .withDetail(report),
        answer -> {
          if (!answer.choice().equals(SAVE)) return;
          saver.save("Save Report", "muster-report.txt", out -> out.write(report.getBytes(UTF_8)));
        });
  }
}
