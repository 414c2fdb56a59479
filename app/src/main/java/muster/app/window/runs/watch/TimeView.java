package muster.app.window.runs.watch;

import static muster.app.window.ui.Widgets.styled;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunTab;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Widgets;
import muster.engine.text.Words;
import muster.engine.watch.RankActivity;
import org.kordamp.ikonli.feather.Feather;

/** For each rank, its time computing against its time waiting, its CPU time and its heap. */
public final class TimeView {
  private record Row(RankActivity totals, String host, String doing) {
    double computedShare() {
      return (double) totals.computedMillis()
          / (double) Math.max(1, totals.computedMillis() + totals.waitedMillis());
    }
  }

  private final RunsViewModel runs;
  private final TableView<Row> table;

  public TimeView(RunsViewModel runs) {
    this.runs = runs;
    table =
        Tables.of(
            "times-of-ranks", "Time of each rank", row -> runs.mark(List.of(row.totals().rank())));
    table.setPlaceholder(
        Widgets.emptyState(
            Feather.CLOCK,
            "No rank has reported",
            "Ranks report their time from MPI.Init on, on the built-in runtime."));
    Tables.column(table, "Rank", 56, row -> row.totals().rank(), String::valueOf);
    Tables.column(table, "Host", 70, Row::host, host -> host);
    Tables.column(table, "Now", 168, Row::doing, doing -> doing.replaceFirst("^waits ", ""));
    Tables.amount(table, "Computing", 88, row -> row.totals().computedMillis(), TimeView::time);
    Tables.column(table, "", 84, Row::computedShare, String::valueOf)
        .setCellFactory(_ -> new ShareCell());
    Tables.amount(table, "Waiting", 74, row -> row.totals().waitedMillis(), TimeView::time);
    Tables.amount(table, "CPU", 74, row -> row.totals().cpuMillis(), TimeView::time);
    Tables.amount(table, "Heap", 80, row -> row.totals().heapBytes(), Words::bytes);
    runs.ofShownState(RunState::beat, 0L).addListener((_, _, _) -> refill());
    runs.shown().addListener((_, _, _) -> refill());
    runs.tab().subscribe(_ -> refill());
  }

  public Node node() {
    return table;
  }

  private void refill() {
    RunViewModel run = runs.shown().getValue();
    if (run == null || runs.tab().get() != RunTab.TIME) return;
    RunState now = run.state().getValue();
    Tables.refill(
        table,
        now.activity().values().stream()
            .sorted(Comparator.comparingInt(RankActivity::rank))
            .map(each -> new Row(each, run.hostOf(each.rank()), now.doing(each.rank())))
            .toList());
  }

  private static String time(long millis) {
    return Phrases.duration(Duration.ofMillis(millis));
  }

  /** Computing from the left and waiting from the right, each beside its own column. */
  private static final class ShareCell extends TableCell<Row, Double> {
    private final ProgressBar bar = styled(new ProgressBar(), "share");

    @Override
    protected void updateItem(Double share, boolean empty) {
      super.updateItem(share, empty);
      setGraphic(empty || share == null ? null : bar);
      if (share != null) bar.setProgress(share);
    }
  }
}
