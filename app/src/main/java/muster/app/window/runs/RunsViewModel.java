package muster.app.window.runs;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.drawing.Selection;
import muster.app.window.problems.Preflight;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.fold.FoldedError;
import muster.engine.layout.Subject;
import muster.engine.plan.Plan;
import muster.engine.run.Run;
import muster.engine.text.Ranges;
import org.jspecify.annotations.Nullable;

/**
 * This window's launches, newest first: starting, stopping, and what is picked in the run shown.
 */
public final class RunsViewModel {
  static final int NO_RANK = -1;

  private final Launches launches;
  private final Selection selection;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final ObservableList<RunViewModel> runs =
      FXCollections.observableArrayList(run -> new Observable[] {run.state()});
  private final ObjectProperty<RunViewModel> shown = new SimpleObjectProperty<>();
  private final ObjectProperty<RunViewModel> lastEnded = new SimpleObjectProperty<>();
  private final ObjectProperty<RunTab> tab = new SimpleObjectProperty<>(RunTab.OUTPUT);
  private final ObjectProperty<Integer> pickedRank = new SimpleObjectProperty<>(NO_RANK);
  private final ObjectProperty<Set<Integer>> markedRanks = new SimpleObjectProperty<>(Set.of());
  private final StringProperty whose = new SimpleStringProperty("");
  private final BooleanProperty active = new SimpleBooleanProperty();

  public RunsViewModel(Launches launches, Selection selection, Dialogs dialogs, Tasks tasks) {
    this.launches = launches;
    this.selection = selection;
    this.dialogs = dialogs;
    this.tasks = tasks;
    runs.subscribe(() -> active.set(!running().isEmpty()));
    selection.subjects().addListener((_, _, hosts) -> markRanksOn(hosts));
  }

  public ObservableList<RunViewModel> runs() {
    return runs;
  }

  public List<RunViewModel> running() {
    return runs.stream().filter(RunViewModel::isRunning).toList();
  }

  /** Holds null while there is no run to show. */
  public ObservableValue<RunViewModel> shown() {
    return shown;
  }

  /** Changes each time that one of this window's launches ends. */
  public ObservableValue<RunViewModel> lastEnded() {
    return lastEnded;
  }

  public ObjectProperty<RunTab> tab() {
    return tab;
  }

  /** Follows a part of whichever run is shown, and is {@code otherwise} while none is. */
  public <T> ObservableValue<T> ofShown(
      Function<RunViewModel, ObservableValue<T>> part, T otherwise) {
    return shown.flatMap(part).orElse(otherwise);
  }

  public <T> ObservableValue<T> ofShownState(Function<RunState, T> part, T otherwise) {
    return ofShown(run -> run.state().map(part), otherwise);
  }

  public void withShown(Consumer<RunViewModel> action) {
    if (shown.get() != null) action.accept(shown.get());
  }

  /** Whether a job is running. */
  public ObservableValue<Boolean> active() {
    return active;
  }

  /** The one rank that was clicked, or {@link #NO_RANK}. */
  public ObservableValue<Integer> pickedRank() {
    return pickedRank;
  }

  /** The ranks of the picked rank, error or hosts. */
  public ObservableValue<Set<Integer>> markedRanks() {
    return markedRanks;
  }

  /** The ranks and hosts whose output is shown, as typed or picked; empty for all. */
  public StringProperty whose() {
    return whose;
  }

  /** Starts a job that has been checked, and shows it. */
  public void start(Preflight.Result checked) {
    start(
        Objects.requireNonNull(checked.plan()),
        new Backdrop(checked.drawing(), checked.emphasis()));
  }

  /** A job that is still starting is only shown again, so that a double click runs it once. */
  public void start(Plan plan, Backdrop backdrop) {
    for (RunViewModel other : running()) {
      Plan its = other.run().plan();
      boolean same = its.job().equals(plan.job()) && its.hosts().equals(plan.hosts());
      if (same && other.state().getValue().isStarting()) {
        show(other);
        return;
      }
    }
    var run = RunViewModel.launch(plan, launches, backdrop, tasks);
    run.state()
        .addListener((_, before, now) -> {
          if (now.isOver() && !before.isOver()) ended(run);
        });
    runs.addFirst(run);
    show(run);
    tab.set(RunTab.OUTPUT);
  }

  /** Stops the run that is shown or the only one; where that leaves a doubt, asks. */
  public void stop() {
    List<RunViewModel> running = running();
    if (running.contains(shown.get())) {
      shown.get().stop();
    } else if (running.size() == 1) {
      running.getFirst().stop();
    } else if (!running.isEmpty()) {
      var all = new Choice("Stop All", Role.DESTRUCTIVE);
      String advice = "To stop only one, pick it in the list of runs first.";
      dialogs.ask(
          Prompt.of(Tone.WARNING, "Stop " + running.size() + " jobs?", advice, Choice.CANCEL, all),
          answer -> {
            if (answer.choice().equals(all)) running.forEach(RunViewModel::stop);
          });
    }
  }

  /** Stops all that runs, and goes on once its processes are gone. */
  public void stopThen(Runnable then) {
    List<Run> ending = running().stream().map(RunViewModel::run).toList();
    running().forEach(RunViewModel::stop);
    tasks.run(
        () -> {
          for (Run run : ending) run.await();
          return ending;
        },
        _ -> then.run());
  }

  public void show(@Nullable RunViewModel run) {
    if (Objects.equals(run, shown.get())) return;
    clearPick();
    shown.set(run);
    if (tab.get() == RunTab.CRASH || (run != null && run.state().getValue().hasFailed())) {
      tab.set(RunTab.OUTPUT);
    }
  }

  /** Picking the picked rank again shows all ranks. */
  public void pickRank(int rank) {
    if (shown.get() == null || rank == NO_RANK || rank == pickedRank.get()) {
      clearPick();
      return;
    }
    mark(List.of(rank));
    pickedRank.set(rank);
    whose.set(Integer.toString(rank));
  }

  /** Outlines the ranks in the grid and their hosts in the drawing. */
  public void mark(Collection<Integer> ranks) {
    withShown(run -> selection.selectHosts(ranks.stream().map(run::hostOf).distinct().toList()));
    markedRanks.set(Set.copyOf(ranks));
  }

  public void pickTrouble(Trouble trouble) {
    if (trouble.variants().containsKey(pickedRank.get())) return;
    selection.selectHosts(trouble.hosts());
    markedRanks.set(Set.copyOf(trouble.variants().keySet()));
  }

  /** Brings up all that these ranks printed, with nothing folded. */
  void showOutputOf(Collection<Integer> ranks) {
    mark(ranks);
    whose.set(Ranges.fold(ranks));
    tab.set(RunTab.OUTPUT);
  }

  void findDifferences(FoldedError error, Consumer<List<FoldedError.Difference>> then) {
    tasks.run(error::differences, then);
  }

  /** Picking the picked host again shows all hosts. */
  void pickHost(String host) {
    if (host.equals(whose.get())) {
      clearPick();
      return;
    }
    selection.select(Subject.host(host));
    markRanksOn(selection.subjects().getValue());
    whose.set(host);
  }

  public void clearPick() {
    selection.clear();
    markedRanks.set(Set.of());
    pickedRank.set(NO_RANK);
    whose.set("");
  }

  /** A failure comes to the front, whatever was being looked at. */
  private void ended(RunViewModel run) {
    if (run.equals(shown.get()) && run.state().getValue().hasFailed()) tab.set(RunTab.OUTPUT);
    lastEnded.set(run);
  }

  private void markRanksOn(Set<Subject> selected) {
    RunViewModel run = shown.get();
    if (run == null) return;
    pickedRank.set(NO_RANK);
    markedRanks.set(
        Set.copyOf(
            run.run().plan().hosts().stream()
                .filter(host -> selected.contains(Subject.host(host.name())))
                .flatMap(host -> host.ranks().stream())
                .toList()));
  }
}
