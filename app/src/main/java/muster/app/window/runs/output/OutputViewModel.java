package muster.app.window.runs.output;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.runs.FileSaver;
import muster.app.window.runs.RunState;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Phrases;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.run.OutputFilter;
import muster.engine.run.OutputLine;
import muster.engine.run.OutputQuery;
import org.jspecify.annotations.Nullable;

/** A window onto the shown run's output. Only the lines on the screen are ever in memory. */
public final class OutputViewModel {
  private static final int MAX_COPIED_CHARS = 8_000_000;
  private static final int COPY_BATCH_LINES = 256;
  private static final int MAX_UNFINISHED_LINES = 8;

  /**
   * The lines on the screen.
   *
   * @param recorded how many lines pass the filter; unfinished ones follow them, up to the total
   * @param complete false while lines are still being looked for
   */
  public record Page(
      long first, List<OutputLine> lines, long recorded, long total, boolean complete) {
    static final Page EMPTY = new Page(0, List.of(), 0, 0, true);
  }

  private record Read(@Nullable OutputQuery from, Page page) {}

  private final RunsViewModel runs;
  private final FileSaver saver;
  private final Tasks tasks;
  private final OutputChoices choices;
  private final Refresher<Read> refresher;
  private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.EMPTY);
  private final ObjectProperty<Span> selected = new SimpleObjectProperty<>(Span.NONE);
  private final BooleanProperty following = new SimpleBooleanProperty(true);
  private final BooleanProperty timed = new SimpleBooleanProperty();
  private final StringProperty searchNote = new SimpleStringProperty("");
  private @Nullable OutputQuery query;
  private boolean searching;
  private long first;
  private int rows = 1;

  public OutputViewModel(RunsViewModel runs, FileSaver saver, Tasks tasks) {
    this.runs = runs;
    this.saver = saver;
    this.tasks = tasks;
    choices = new OutputChoices(runs);
    refresher = new Refresher<>(tasks, this::nextRead, this::show);
    runs.shown().addListener((_, _, _) -> changeQuery());
    choices.filter().addListener((_, _, _) -> changeQuery());
    choices.sought().addListener((_, _, _) -> searchNote.set(""));
    runs.ofShownState(RunState::lineCount, 0L).addListener((_, _, _) -> refresher.request());
    runs.ofShownState(RunState::unfinished, List.<OutputLine>of())
        .addListener((_, _, _) -> refresher.request());
    following.addListener((_, _, _) -> refresher.request());
  }

  public OutputChoices choices() {
    return choices;
  }

  public ObservableValue<Page> page() {
    return page;
  }

  /** Whether the newest line is kept in sight. */
  public BooleanProperty following() {
    return following;
  }

  /** Whether lines are shown and saved with their time and host. */
  public BooleanProperty timed() {
    return timed;
  }

  ObservableValue<Span> selected() {
    return selected;
  }

  /** How the search stands, or else how many lines there are. */
  public ObservableValue<String> status() {
    return searchNote.flatMap(note -> page.map(now -> note.isEmpty() ? size(now) : note));
  }

  private static String size(Page now) {
    return Phrases.count(now.recorded(), "line") + (now.complete() ? "" : " so far");
  }

  String hostOf(OutputLine line) {
    RunViewModel run = runs.shown().getValue();
    return run == null ? "" : run.hostOf(line.rank());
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
    if (page.get().recorded() == 0) return;
    long lead = Math.clamp(line, 0, page.get().recorded() - 1);
    boolean anchored = extend && !selected.get().equals(Span.NONE);
    selected.set(new Span(anchored ? selected.get().anchor() : lead, lead));
  }

  void selectNone() {
    selected.set(Span.NONE);
  }

  /** Selects the next line with the sought text, going round at the end. */
  public void find(boolean forward) {
    OutputQuery within = query;
    String text = choices.sought().get();
    if (within == null || text.isEmpty() || searching) return;
    long end = forward ? 0 : Long.MAX_VALUE;
    long from = selected.get().equals(Span.NONE) ? end : selected.get().lead() + (forward ? 1 : -1);
    searching = true;
    searchNote.set("Searching…");
    tasks.run(
        () -> {
          OptionalLong found = within.find(text, from, forward);
          return found.isPresent() || from == end ? found : within.find(text, end, forward);
        },
        found -> {
          searching = false;
          if (!within.equals(query) || !text.equals(choices.sought().get())) return;
          searchNote.set(found.isPresent() ? "" : "No match");
          found.ifPresent(this::reveal);
        });
  }

  private void reveal(long line) {
    following.set(false);
    if (line < first || line >= first + rows) first = Math.max(0, line - rows / 2);
    selected.set(new Span(line, line));
    refresher.request();
  }

  /** Hands over the selected lines, or with none selected, all. Text cut short says so. */
  public void copy(Consumer<String> clipboard) {
    long count = page.get().recorded();
    Span span = selected.get().equals(Span.NONE) ? new Span(0, count - 1) : selected.get();
    OutputQuery from = query;
    if (from != null && count > 0) tasks.run(() -> textOf(from, span), clipboard);
  }

  /** Writes every line that passes the filter, in full and as the ranks wrote it. */
  public void save() {
    OutputQuery from = query;
    boolean labels = timed.get();
    if (from == null) return;
    saver.save("Save Output", "output.txt", out -> from.save(out, labels));
  }

  private static String textOf(OutputQuery source, Span span) {
    var text = new StringBuilder();
    for (long at = span.first(); at <= span.last(); at += COPY_BATCH_LINES) {
      long left = span.last() + 1 - at;
      if (text.length() > MAX_COPIED_CHARS) {
        return text + "[" + Phrases.count(left, "more line") + " did not fit the clipboard]\n";
      }
      for (OutputLine line : source.lines(at, (int) Math.min(left, COPY_BATCH_LINES))) {
        text.append(line.text()).append('\n');
      }
    }
    return text.toString();
  }

  private void changeQuery() {
    RunViewModel run = runs.shown().getValue();
    query = run == null ? null : new OutputQuery(run.run(), choices.filter().getValue());
    selectNone();
    searchNote.set("");
    page.set(new Page(0, List.of(), 0, 0, run == null));
    following.set(true);
    refresher.request();
  }

  private Callable<Read> nextRead() {
    OutputQuery from = query;
    RunViewModel run = runs.shown().getValue();
    if (from == null || run == null) return () -> new Read(null, Page.EMPTY);
    long wanted = following.get() ? Long.MAX_VALUE : first;
    int count = rows;
    OutputFilter filter = choices.filter().getValue();
    List<OutputLine> unfinished =
        run.state().getValue().unfinished().stream()
            .filter(line -> OutputChoices.passes(filter, line))
            .limit(Math.min(MAX_UNFINISHED_LINES, count / 2))
            .toList();
    return () -> new Read(from, read(from, unfinished, wanted, count));
  }

  private static Page read(OutputQuery from, List<OutputLine> unfinished, long wanted, int count) {
    boolean complete = from.searchOn();
    long recorded = from.lineCount();
    long total = recorded + unfinished.size();
    long start = Math.clamp(wanted, 0, Math.max(0, total - count));
    List<OutputLine> lines =
        new ArrayList<>(from.lines(start, (int) Math.min(count, recorded - start)));
    lines.addAll(unfinished.subList(0, Math.min(unfinished.size(), count - lines.size())));
    return new Page(start, lines, recorded, total, complete);
  }

  private void show(Read read) {
    if (read.from() == null || !read.from().equals(query)) return;
    if (following.get()) first = read.page().first();
    page.set(read.page());
    if (!read.page().complete()) refresher.request();
  }
}
