package muster.app.window.runs;

import java.io.InputStream;
import java.util.List;
import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.history.History;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.run.Outcome;
import muster.engine.run.Run;
import muster.engine.run.RunListener;
import muster.engine.text.Words;

/** One run, live or from the history. It keeps its drawing, whatever is opened or edited later. */
public final class RunViewModel {
  private final Backdrop backdrop;
  private final List<PlacedHost> hostOfRank;
  private final boolean live;
  private final TypedInput input = new TypedInput();
  private final BooleanProperty takesInput = new SimpleBooleanProperty();
  private final ObjectProperty<RunState> state = new SimpleObjectProperty<>();
  private final Runnable refresh;
  private final Run run;
  private volatile boolean stopping;

  private RunViewModel(
      BiFunction<InputStream, RunListener, Run> source,
      boolean live,
      Backdrop backdrop,
      Tasks tasks) {
    this.backdrop = backdrop;
    this.live = live;
    var refresher = new Refresher<RunState>(tasks, () -> this::read, this::show);
    refresh = tasks.coalesced(refresher::request);
    run = source.apply(input, _ -> refresh.run());
    hostOfRank = run.plan().hostOfEachRank();
    takesInput.set(live);
  }

  static RunViewModel launch(Plan plan, Launches launches, Backdrop backdrop, Tasks tasks) {
    var model =
        new RunViewModel(
            (stdin, news) -> launches.launch(plan, stdin, news), true, backdrop, tasks);
    model.state.set(RunState.before(model.run));
    model.refresh.run();
    return model;
  }

  /** Reads the run, so it is not for the UI thread. */
  public static RunViewModel recorded(Run run, Backdrop backdrop, Tasks tasks) {
    var model = new RunViewModel((_, _) -> run, false, backdrop, tasks);
    model.state.set(model.read());
    return model;
  }

  public ObservableValue<RunState> state() {
    return state;
  }

  public String jobName() {
    return History.nameOf(run.plan().job());
  }

  /** Whether this window launched it, and it has not ended. */
  public boolean isRunning() {
    return live && !state.get().isOver();
  }

  /** The line under the verdict. */
  String facts(RunState now) {
    Outcome outcome = now.outcome();
    String size =
        Words.count(hostOfRank.size(), "rank")
            + " on "
            + Words.count(run.plan().hosts().size(), "host");
    String facts = String.join(" · ", jobName(), size, Phrases.duration(now.elapsed()));
    if (outcome != null) return facts + " · exit status " + outcome.status();
    return live ? facts : facts + " · in another Muster; click it to refresh";
  }

  public Run run() {
    return run;
  }

  public Backdrop backdrop() {
    return backdrop;
  }

  public String hostOf(int rank) {
    return hostOfRank.get(rank).name();
  }

  /** Lets the elapsed time and the ranks' activity move on while the run has no news. */
  void tick() {
    if (isRunning()) refresh.run();
  }

  public ObservableValue<Boolean> takesInput() {
    return takesInput;
  }

  void stop() {
    stopping = true;
    run.stop();
    refresh.run();
  }

  public void send(String line) {
    input.send(line);
  }

  public void endInput() {
    input.close();
    takesInput.set(false);
  }

  private RunState read() {
    return RunState.of(run, stopping);
  }

  private void show(RunState now) {
    state.set(now);
    if (now.isOver()) endInput();
  }
}
