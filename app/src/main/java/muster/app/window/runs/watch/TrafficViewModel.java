package muster.app.window.runs.watch;

import java.util.List;
import java.util.concurrent.Callable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.layout.Emphasis;
import muster.engine.plan.Plan;
import muster.engine.traffic.CableLoads;
import muster.engine.traffic.TrafficMatrix;
import muster.engine.watch.Traffic;
import org.jspecify.annotations.Nullable;

/** What the shown run has sent, as a matrix and on the cables. It is summed once a second. */
public final class TrafficViewModel {
  private static final int MOST_RANKS_SHOWN_SINGLY = 32;

  private record Sums(@Nullable RunViewModel of, TrafficMatrix matrix, CableLoads loads) {
    static final Sums NONE = new Sums(null, TrafficMatrix.EMPTY, CableLoads.NONE);
  }

  private final RunsViewModel runs;
  private final BooleanProperty byHost = new SimpleBooleanProperty();
  private final ObjectProperty<Sums> sums = new SimpleObjectProperty<>(Sums.NONE);

  public TrafficViewModel(RunsViewModel runs, Tasks tasks) {
    this.runs = runs;
    var refresher = new Refresher<>(tasks, this::nextSums, this::take);
    byHost.addListener((_, _, _) -> refresher.request());
    runs.ofShownState(RunState::beat, 0L).addListener((_, _, _) -> refresher.request());
    runs.shown()
        .addListener((_, _, run) -> {
          sums.set(Sums.NONE);
          byHost.set(run != null && isCrowded(run.run().plan()));
          refresher.request();
        });
  }

  public BooleanProperty byHost() {
    return byHost;
  }

  public ObservableValue<TrafficMatrix> matrix() {
    return sums.map(Sums::matrix);
  }

  /** Each host's state, and the cables that were planned or, once known, really used. */
  public ObservableValue<Emphasis> emphasis() {
    return runs.ofShown(
        run ->
            Bindings.createObjectBinding(
                () ->
                    run.backdrop()
                        .emphasis()
                        .badged(run.state().getValue().badges())
                        .carrying(sums.get().loads()),
                run.state(),
                sums),
        Emphasis.NONE);
  }

  /** Outlines the sender and the receiver in the grid and the drawing. */
  void pick(TrafficMatrix.Cell cell) {
    runs.mark(sums.get().matrix().ranksOf(cell));
  }

  private static boolean isCrowded(Plan plan) {
    return plan.size() > MOST_RANKS_SHOWN_SINGLY && plan.hosts().size() > 1;
  }

  private Callable<Sums> nextSums() {
    RunViewModel run = runs.shown().getValue();
    boolean hosts = byHost.get();
    if (run == null) return () -> Sums.NONE;
    return () -> {
      Plan plan = run.run().plan();
      List<Traffic> traffic = run.run().watch().traffic();
      return new Sums(
          run,
          hosts ? TrafficMatrix.byHost(plan, traffic) : TrafficMatrix.byRank(plan, traffic),
          CableLoads.of(run.backdrop().drawing().cluster(), plan, traffic));
    };
  }

  private void take(Sums result) {
    if (result.of() != null && result.of().equals(runs.shown().getValue())) sums.set(result);
  }
}
