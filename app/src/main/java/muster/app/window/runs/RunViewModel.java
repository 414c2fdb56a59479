package muster.app.window.runs;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.problems.Preflight;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.run.Outcome;
import muster.engine.run.Run;
import muster.engine.text.Words;

/** One launch. It keeps the drawing as it was then, whatever is opened or edited later. */
public final class RunViewModel {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

  private final int number;
  private final Drawing drawing;
  private final Emphasis emphasis;
  private final List<PlacedHost> hostOfRank;
  private final TypedInput input = new TypedInput();
  private final BooleanProperty takesInput = new SimpleBooleanProperty(true);
  private final ObjectProperty<RunState> state = new SimpleObjectProperty<>();
  private final Runnable refresh;
  private final RunWatcher watcher;
  private final StringProperty prompt = new SimpleStringProperty("");
  private final Run run;
  private volatile boolean stopping;

  RunViewModel(int number, Preflight.Result checked, Launches launches, Tasks tasks) {
    Plan plan = Objects.requireNonNull(checked.plan());
    this.number = number;
    drawing = checked.drawing();
    emphasis = checked.emphasis();
    hostOfRank = plan.hostOfEachRank();
    var refresher = new Refresher<RunState>(tasks, () -> this::read, this::show);
    refresh = tasks.coalesced(refresher::request);
    watcher = new RunWatcher(refresh);
    run = launches.launch(plan, input, watcher);
    state.set(RunState.before(run));
    refresh.run();
  }

  public ObservableValue<RunState> state() {
    return state;
  }

  public String jobName() {
    return run.plan().job().name();
  }

  String title() {
    return "#" + number + " " + jobName();
  }

  String startTime() {
    return CLOCK.format(run.started().atZone(ZoneId.systemDefault()));
  }

  /** The line under the verdict. */
  String facts(RunState now) {
    Outcome outcome = now.outcome();
    return String.join(
            " · ",
            title(),
            Words.count(hostOfRank.size(), "rank")
                + " on "
                + Words.count(run.plan().hosts().size(), "host"),
            Phrases.duration(now.elapsed()))
        + (outcome == null ? "" : " · exit status " + outcome.status());
  }

  public Run run() {
    return run;
  }

  Drawing drawing() {
    return drawing;
  }

  ObservableValue<Emphasis> emphasis() {
    return state.map(now -> emphasis.badged(now.badges()));
  }

  String hostOf(int rank) {
    return hostOfRank.get(rank).name();
  }

  /** Lets the elapsed time move on while the run has no news. */
  void tick() {
    if (!state.get().isOver()) refresh.run();
  }

  /** What rank 0 has printed since its last whole line. */
  ObservableValue<String> prompt() {
    return prompt;
  }

  ObservableValue<Boolean> takesInput() {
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
    prompt.set(Phrases.printable(watcher.prompt()));
    if (now.isOver()) endInput();
  }
}
