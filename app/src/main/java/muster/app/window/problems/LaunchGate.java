package muster.app.window.problems;

import java.util.List;
import java.util.function.Consumer;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tone;
import muster.engine.check.Finding;
import muster.engine.text.Words;

/** Lets a job start only if it has no error, or if the user says to go on regardless. */
public final class LaunchGate {
  private static final Choice REVIEW = new Choice("Review Problems", Role.USUAL);
  private static final Choice ANYWAY = new Choice("Launch Anyway", Role.DESTRUCTIVE);

  private final Preflight preflight;
  private final LiveFindings live;
  private final Dialogs dialogs;
  private boolean checking;

  public LaunchGate(Preflight preflight, LiveFindings live, Dialogs dialogs) {
    this.preflight = preflight;
    this.live = live;
    this.dialogs = dialogs;
  }

  public void pass(Consumer<Preflight.Result> launch, Runnable onStopped) {
    if (checking) return;
    checking = true;
    preflight.checkNow(checked -> {
      checking = false;
      List<Finding> errors = errorsOf(checked);
      if (checked.plan() != null && errors.isEmpty()) {
        launch.accept(checked);
        return;
      }
      onStopped.run();
      dialogs.ask(
          refusal(errors, checked.canLaunchAnyway()),
          answer -> {
            if (answer.choice().equals(ANYWAY)) launch.accept(checked);
          });
    });
  }

  /** What stopped the last launch stops no other, since each proves its paths afresh. */
  private List<Finding> errorsOf(Preflight.Result checked) {
    return ProblemsViewModel.merged(checked.findings(), live.current().getValue()).stream()
        .filter(problem -> problem.source() != Problem.Source.LAUNCH)
        .map(Problem::finding)
        .filter(Finding::isError)
        .toList();
  }

  private static Prompt refusal(List<Finding> errors, boolean canGoOn) {
    String title = "The job was not launched";
    String risk =
        "With " + Words.count(errors.size(), "error") + ", it may fail or take the wrong network.";
    Prompt prompt =
        canGoOn
            ? Prompt.of(Tone.BAD, title, risk, REVIEW, ANYWAY)
            : Prompt.of(Tone.BAD, title, "", REVIEW);
    return prompt.withDetail(Findings.explain(errors));
  }
}
