package muster.app.window.runs.history;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.runs.RunTab;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Tasks;
import muster.engine.history.Comparison;
import muster.engine.history.Comparison.Row;

/** The shown run's settings, alone or beside another run's. */
public final class SettingsViewModel {
  private final RunsViewModel runs;
  private final HistoryViewModel history;
  private final Tasks tasks;
  private final ObjectProperty<RunEntry> other = new SimpleObjectProperty<>();
  private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
  private Tasks.Pending reading = Tasks.Pending.NONE;

  public SettingsViewModel(RunsViewModel runs, HistoryViewModel history, Tasks tasks) {
    this.runs = runs;
    this.history = history;
    this.tasks = tasks;
    other.addListener((_, _, _) -> read());
    runs.tab().addListener((_, _, _) -> read());
    runs.shown()
        .addListener((_, _, _) -> {
          other.set(null);
          read();
        });
  }

  /** Holds null while the run is compared with none. */
  public ObjectProperty<RunEntry> other() {
    return other;
  }

  /** Those that differ come first. */
  public ObservableValue<List<Row>> rows() {
    return rows;
  }

  List<RunEntry> candidates() {
    return history.entries().stream()
        .filter(entry -> !entry.standsFor(runs.shown().getValue()))
        .toList();
  }

  public void compareWithPrevious() {
    Predicate<RunEntry> isShown = entry -> entry.standsFor(runs.shown().getValue());
    runs.tab().set(RunTab.SETTINGS);
    history.entries().stream()
        .dropWhile(isShown.negate())
        .skip(1)
        .findFirst()
        .ifPresent(other::set);
  }

  private void read() {
    reading.cancel();
    RunViewModel run = runs.shown().getValue();
    RunEntry beside = other.get();
    if (run == null || runs.tab().get() != RunTab.SETTINGS) return;
    reading =
        tasks.run(
            () ->
                Comparison.of(run.run(), beside == null ? run.run() : history.read(beside)).stream()
                    .sorted(Comparator.comparing(row -> !row.differs()))
                    .toList(),
            rows::set,
            failure -> {
              other.set(null);
              history.report("That run could not be opened", failure);
            });
  }
}
