package muster.app.window.job;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.SelectionModel;
import muster.app.window.ui.Widgets;
import muster.engine.job.Job;

/** Keeps a control that lists the jobs in step with the current job, both ways. */
public final class JobChoice {
  private boolean showing;

  private JobChoice() {}

  public static <T> void bind(
      JobsViewModel jobs, List<T> items, SelectionModel<T> selection, Function<Job, T> toItem) {
    var choice = new JobChoice();
    jobs.state()
        .subscribe(state -> {
          choice.showing = true;
          Widgets.update(items, state.project().jobs().stream().map(toItem).toList());
          selection.select(state.jobIndex());
          choice.showing = false;
        });
    selection
        .selectedIndexProperty()
        .addListener((_, _, index) -> {
          if (!choice.showing) jobs.select(index.intValue());
        });
  }
}
