package muster.app.window.runs.watch;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunTab;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Tasks;
import muster.engine.watch.Whereabouts;

/** Asks the shown run's ranks where they are, each time that its tab is opened or on request. */
public final class WhereViewModel {
  private final RunsViewModel runs;
  private final Tasks tasks;
  private final ObjectProperty<Whereabouts> answer = new SimpleObjectProperty<>();
  private final BooleanProperty asking = new SimpleBooleanProperty();
  private Tasks.Pending question = Tasks.Pending.NONE;

  public WhereViewModel(RunsViewModel runs, Tasks tasks) {
    this.runs = runs;
    this.tasks = tasks;
    runs.tab().addListener((_, _, _) -> ask());
    runs.ofShownState(RunState::isOver, false).addListener((_, _, _) -> ask());
    runs.shown()
        .addListener((_, _, _) -> {
          answer.set(null);
          ask();
        });
  }

  /** Holds null until the ranks have answered. */
  public ObservableValue<Whereabouts> answer() {
    return answer;
  }

  ObservableValue<Boolean> asking() {
    return asking;
  }

  /** Opens the tab, or if it is open, asks again. */
  public void show() {
    if (runs.tab().get() == RunTab.WHERE) ask();
    runs.tab().set(RunTab.WHERE);
  }

  private void ask() {
    question.cancel();
    RunViewModel run = runs.shown().getValue();
    asking.set(run != null && runs.tab().get() == RunTab.WHERE);
    if (!asking.get()) return;
    question =
        tasks.run(
            () -> run.run().watch().whereIsEveryone(),
            found -> {
              answer.set(found);
              asking.set(false);
            });
  }
}
