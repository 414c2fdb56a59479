package muster.app.window.runs;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.run.OutputLine;
import muster.engine.text.Words;

/** A window onto the shown run's output. Only the lines on the screen are ever in memory. */
public final class OutputViewModel {
  private static final int MAX_COPIED_CHARS = 8_000_000;
  private static final int COPY_BATCH_LINES = 256;

  /**
   * The lines on the screen.
   *
   * @param complete false while a rank's lines are still being looked for
   */
  public record Page(long first, List<OutputLine> lines, long total, boolean complete) {
    static final Page EMPTY = new Page(0, List.of(), 0, true);
  }

  /** The selected lines: from where the selection began to where it is now, both included. */
  record Span(long anchor, long lead) {
    static final Span NONE = new Span(-1, -1);

    long first() {
      return Math.min(anchor, lead);
    }

    long last() {
      return Math.max(anchor, lead);
    }

    boolean contains(long line) {
      return line >= first() && line <= last();
    }
  }

  private record Read(LineSource from, Page page) {}

  private final RunsViewModel runs;
  private final Tasks tasks;
  private final Refresher<Read> refresher;
  private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.EMPTY);
  private final ObjectProperty<Span> selected = new SimpleObjectProperty<>(Span.NONE);
  private final BooleanProperty following = new SimpleBooleanProperty(true);
  private LineSource source = LineSource.NONE;
  private long first;
  private int rows = 1;

  public OutputViewModel(RunsViewModel runs, Tasks tasks) {
    this.runs = runs;
    this.tasks = tasks;
    refresher = new Refresher<>(tasks, this::nextRead, this::show);
    runs.shown().addListener((_, _, _) -> changeSource());
    runs.pickedRank().addListener((_, _, _) -> changeSource());
    runs.ofShownState(RunState::lineCount, 0L).addListener((_, _, _) -> refresher.request());
    following.addListener((_, _, _) -> refresher.request());
  }

  public ObservableValue<Page> page() {
    return page;
  }

  /** Whether the newest line is kept in sight. */
  public BooleanProperty following() {
    return following;
  }

  ObservableValue<Span> selected() {
    return selected;
  }

  ObservableValue<String> size() {
    return page.map(
        now ->
            String.format(Locale.ROOT, now.total() == 1 ? "%d line" : "%,d lines", now.total())
                + (now.complete() ? "" : " so far"));
  }

  public void setRows(int count) {
    if (count == rows) return;
    rows = count;
    refresher.request();
  }

  /** Scrolling away from the end stops following, and scrolling to it follows again. */
  public void scrollTo(long line) {
    long last = Math.max(0, page.get().total() - rows);
    first = Math.clamp(line, 0, last);
    following.set(first == last);
    refresher.request();
  }

  public void scrollBy(long lines) {
    scrollTo(first + lines);
  }

  public void select(long line, boolean extend) {
    if (page.get().total() == 0) return;
    long lead = Math.clamp(line, 0, page.get().total() - 1);
    boolean anchored = extend && !selected.get().equals(Span.NONE);
    selected.set(new Span(anchored ? selected.get().anchor() : lead, lead));
  }

  void selectNone() {
    selected.set(Span.NONE);
  }

  /** Hands over the selected lines, or with none selected, all. Text cut short says so. */
  public void copy(Consumer<String> clipboard) {
    Span span =
        selected.get().equals(Span.NONE) ? new Span(0, page.get().total() - 1) : selected.get();
    LineSource from = source;
    if (page.get().total() > 0) tasks.run(() -> textOf(from, span), clipboard);
  }

  private static String textOf(LineSource source, Span span) {
    var text = new StringBuilder();
    for (long at = span.first(); at <= span.last(); at += COPY_BATCH_LINES) {
      long left = span.last() + 1 - at;
      if (text.length() > MAX_COPIED_CHARS) {
        return text + "[" + Words.count(left, "more line") + " did not fit the clipboard]\n";
      }
      for (OutputLine line : source.reader().lines(at, (int) Math.min(left, COPY_BATCH_LINES))) {
        text.append(line.text()).append('\n');
      }
    }
    return text.toString();
  }

  private void changeSource() {
    RunViewModel run = runs.shown().getValue();
    source = run == null ? LineSource.NONE : LineSource.of(run.run(), runs.pickedRank().getValue());
    selectNone();
    following.set(true);
    refresher.request();
  }

  private Callable<Read> nextRead() {
    LineSource from = source;
    long wanted = following.get() ? Long.MAX_VALUE : first;
    int count = rows;
    return () -> {
      boolean complete = from.searchOn().getAsBoolean();
      long total = from.count().getAsLong();
      long start = Math.clamp(wanted, 0, Math.max(0, total - count));
      return new Read(from, new Page(start, from.reader().lines(start, count), total, complete));
    };
  }

  private void show(Read read) {
    if (!read.from().equals(source)) return;
    if (following.get()) first = read.page().first();
    page.set(read.page());
    if (!read.page().complete()) refresher.request();
  }
}
