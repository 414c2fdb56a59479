package muster.app.window.runs;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.drawing.Selection;
import muster.app.window.problems.Preflight;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.layout.Subject;
import muster.engine.run.Run;

/** This window's runs, newest first: launching, stopping, and what is picked in the one shown. */
public final class RunsViewModel {
  static final int NO_RANK = -1;

  private final Preflight preflight;
  private final Launches launches;
  private final Selection selection;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final ObservableList<RunViewModel> runs =
      FXCollections.observableArrayList(run -> new Observable[] {run.state()});
  private final ObjectProperty<RunViewModel> shown = new SimpleObjectProperty<>();
  private final ObjectProperty<Integer> pickedRank = new SimpleObjectProperty<>(NO_RANK);
  private final ObjectProperty<Set<Integer>> markedRanks = new SimpleObjectProperty<>(Set.of());
  private final BooleanProperty active = new SimpleBooleanProperty();
  private boolean checking;

  public RunsViewModel(
      Preflight preflight, Launches launches, Selection selection, Dialogs dialogs, Tasks tasks) {
    this.preflight = preflight;
    this.launches = launches;
    this.selection = selection;
    this.dialogs = dialogs;
    this.tasks = tasks;
    runs.subscribe(() -> active.set(!unfinished().isEmpty()));
    selection.subjects().addListener((_, _, hosts) -> markRanksOn(hosts));
  }

  public ObservableList<RunViewModel> runs() {
    return runs;
  }

  /** Holds null until the first launch. */
  public ObservableValue<RunViewModel> shown() {
    return shown;
  }

  /** Follows a part of whichever run is shown, and is {@code otherwise} while none is. */
  <T> ObservableValue<T> ofShown(Function<RunViewModel, ObservableValue<T>> part, T otherwise) {
    return shown.flatMap(part).orElse(otherwise);
  }

  <T> ObservableValue<T> ofShownState(Function<RunState, T> part, T otherwise) {
    return ofShown(run -> run.state().map(part), otherwise);
  }

  /** Whether a job is running. */
  public ObservableValue<Boolean> active() {
    return active;
  }

  /** The rank whose output alone is shown, or {@link #NO_RANK}. */
  public ObservableValue<Integer> pickedRank() {
    return pickedRank;
  }

  /** The ranks of the picked rank, error or hosts. */
  public ObservableValue<Set<Integer>> markedRanks() {
    return markedRanks;
  }

  /** Checks the current job, and either starts it or says why not. */
  public void launch(Runnable onStarted, Runnable onRefused) {
    if (checking || active.get()) return;
    checking = true;
    preflight.checkNow(
        checked -> {
          checking = false;
          if (checked.plan() != null && checked.errors().isEmpty()) {
            start(checked);
            onStarted.run();
          } else {
            onRefused.run();
            dialogs.tell(
                Prompt.notice(Tone.BAD, "The job was not launched", "")
                    .withDetail(Findings.explain(checked.errors())));
          }
        });
  }

  public void start(Preflight.Result checked) {
    runs.addFirst(new RunViewModel(runs.size() + 1, checked, launches, tasks));
    show(runs.getFirst());
  }

  public void stop() {
    unfinished().forEach(RunViewModel::stop);
  }

  /** Stops what runs, and goes on once its processes are gone. */
  public void stopThen(Runnable then) {
    List<Run> ending = unfinished().stream().map(RunViewModel::run).toList();
    stop();
    tasks.run(
        () -> {
          for (Run run : ending) run.await();
          return ending;
        },
        _ -> then.run());
  }

  public void show(RunViewModel run) {
    if (run.equals(shown.get())) return;
    clearPick();
    shown.set(run);
  }

  /** Picking the picked rank again shows all ranks. */
  public void pickRank(int rank) {
    RunViewModel run = shown.get();
    if (run == null || rank == NO_RANK || rank == pickedRank.get()) {
      clearPick();
    } else {
      pick(List.of(run.hostOf(rank)), Set.of(rank), rank);
    }
  }

  public void pickTrouble(Trouble trouble) {
    if (trouble.variants().containsKey(pickedRank.get())) return;
    pick(trouble.hosts(), Set.copyOf(trouble.variants().keySet()), NO_RANK);
  }

  void pickHost(String host) {
    selection.select(Subject.host(host));
    markRanksOn(selection.subjects().getValue());
  }

  void clearPick() {
    pick(List.of(), Set.of(), NO_RANK);
  }

  private void pick(List<String> hosts, Set<Integer> ranks, int rank) {
    selection.selectHosts(hosts);
    markedRanks.set(ranks);
    pickedRank.set(rank);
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

  private List<RunViewModel> unfinished() {
    return runs.stream().filter(run -> !run.state().getValue().isOver()).toList();
  }
}
