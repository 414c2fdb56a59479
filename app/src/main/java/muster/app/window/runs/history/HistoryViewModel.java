package muster.app.window.runs.history;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Field;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.project.ProjectModel;
import muster.app.window.runs.Backdrop;
import muster.app.window.runs.RunViewModel;
import muster.app.window.runs.RunsViewModel;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.history.History;
import muster.engine.history.PastRun;
import muster.engine.layout.Drawing;
import muster.engine.run.HistoryLimit;
import muster.engine.run.Run;
import muster.engine.text.Words;

/** The list of runs: this window's launches and the records on disk, newest first. */
public final class HistoryViewModel {
  private static final int MIB_SHIFT = 20;

  /** What the records take, and may take. */
  public record Room(History.Usage usage, HistoryLimit limit) {
    public String text() {
      return Words.bytes(usage.bytes())
          + " of "
          + Words.bytes(limit.bytes())
          + " · "
          + usage.runs()
          + " of "
          + Words.count(limit.runs(), "run");
    }

    /** Of whichever limit is nearer. */
    double share() {
      return Math.max(
          (double) usage.bytes() / (double) limit.bytes(), (double) usage.runs() / limit.runs());
    }
  }

  /** {@code pruned} are the launches whose records have since been deleted. */
  private record Listing(List<PastRun> past, Room room, List<RunViewModel> pruned) {}

  private final History history;
  private final RunsViewModel runs;
  private final ProjectModel project;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final Refresher<Listing> refresher;
  private final ObservableList<RunEntry> entries = FXCollections.observableArrayList();
  private final ObjectProperty<Room> room = new SimpleObjectProperty<>();
  private List<RunEntry> recorded = List.of();
  private Tasks.Pending opening = Tasks.Pending.NONE;

  public HistoryViewModel(
      History history, RunsViewModel runs, ProjectModel project, Dialogs dialogs, Tasks tasks) {
    this.history = history;
    this.runs = runs;
    this.project = project;
    this.dialogs = dialogs;
    this.tasks = tasks;
    refresher = new Refresher<>(tasks, this::nextListing, this::take);
    runs.runs().subscribe(this::merge);
    runs.lastEnded().addListener((_, _, _) -> refresh());
    runs.shown().addListener((_, _, _) -> opening.cancel());
  }

  public ObservableList<RunEntry> entries() {
    return entries;
  }

  /** Holds null until the disk has been read. */
  public ObservableValue<Room> room() {
    return room;
  }

  /** Reads the disk again, which a terminal or another window may have changed. */
  public void refresh() {
    refresher.request();
  }

  public void open(RunEntry entry) {
    opening.cancel();
    RunViewModel shown = runs.shown().getValue();
    if (entry.launched() != null) {
      runs.show(entry.launched());
    } else if (!entry.standsFor(shown) || !shown.state().getValue().isOver()) {
      Drawing drawing = project.drawing().getValue();
      opening =
          tasks.run(
              () -> {
                Run run = read(entry);
                return RunViewModel.recorded(run, Backdrop.of(drawing, run.plan()), tasks);
              },
              runs::show,
              failure -> report("The run could not be opened", failure));
    }
  }

  /** May read the disk. */
  Run read(RunEntry entry) {
    RunViewModel launched = entry.launched();
    return launched != null ? launched.run() : history.open(entry.folder().orElseThrow());
  }

  public void deleteShown() {
    entries.stream()
        .filter(entry -> entry.standsFor(runs.shown().getValue()))
        .findFirst()
        .ifPresent(this::askToDelete);
  }

  private void askToDelete(RunEntry entry) {
    var delete = new Choice("Delete", Role.DESTRUCTIVE);
    String message = "Its output, errors and settings are deleted for good.";
    dialogs.ask(
        Prompt.of(
            Tone.WARNING, "Delete the run " + entry.title() + "?", message, Choice.CANCEL, delete),
        answer -> {
          if (!answer.choice().equals(delete)) return;
          tasks.run(
              () -> entry.folder().map(history::delete).orElse(true), gone -> deleted(entry, gone));
        });
  }

  private void deleted(RunEntry entry, boolean gone) {
    if (gone) {
      runs.runs().remove(entry.launched());
      if (entry.standsFor(runs.shown().getValue())) runs.show(null);
    } else {
      String cause = "It is still running, or its folder cannot be written.";
      dialogs.tell(
          Prompt.notice(Tone.BAD, "The run was not deleted", cause)
              .withDetail(entry.folder().map(Path::toString).orElse("")));
    }
    refresh();
  }

  public void changeLimit() {
    if (room.get() == null) return;
    HistoryLimit now = room.get().limit();
    askForLimit("", Integer.toString(now.runs()), Long.toString(now.bytes() >> MIB_SHIFT));
  }

  private void askForLimit(String complaint, String count, String size) {
    var set = new Choice("Set Limit", Role.USUAL);
    String message =
        complaint + "The oldest runs beyond either limit are deleted, now and at each launch.";
    dialogs.ask(
        Prompt.of(
                complaint.isEmpty() ? Tone.NOTE : Tone.WARNING,
                "Limit the history",
                message,
                Choice.CANCEL,
                set)
            .withFields(
                List.of(new Field("Runs", count, false), new Field("Size in MiB", size, false))),
        answer -> {
          if (answer.choice().equals(set)) {
            setLimit(answer.values().getFirst(), answer.values().getLast());
          }
        });
  }

  private void setLimit(String count, String size) {
    OptionalInt most = Words.number(count.strip(), 1, Integer.MAX_VALUE);
    OptionalInt mebibytes = Words.number(size.strip(), 1, Integer.MAX_VALUE);
    if (most.isEmpty() || mebibytes.isEmpty()) {
      askForLimit("Each must be a whole number, 1 or more. ", count, size);
      return;
    }
    var limit = new HistoryLimit(most.getAsInt(), (long) mebibytes.getAsInt() << MIB_SHIFT);
    tasks.run(
        () -> {
          history.setLimit(limit);
          return limit;
        },
        _ -> refresh(),
        failure -> report("The limit could not be saved", failure));
  }

  private Callable<Listing> nextListing() {
    List<RunViewModel> ended = runs.runs().stream().filter(run -> !run.isRunning()).toList();
    return () -> {
      List<RunViewModel> pruned =
          ended.stream().filter(HistoryViewModel::hasLostItsRecord).toList();
      return new Listing(history.list(), new Room(history.usage(), history.limit()), pruned);
    };
  }

  private static boolean hasLostItsRecord(RunViewModel run) {
    return run.run().folder().filter(folder -> !folder.toFile().exists()).isPresent();
  }

  private void take(Listing listing) {
    recorded = listing.past().stream().map(RunEntry::of).toList();
    room.set(listing.room());
    runs.runs().removeAll(listing.pruned());
    merge();
    if (entries.stream().anyMatch(entry -> entry.standsFor(runs.shown().getValue()))) return;
    runs.show(null);
    if (!entries.isEmpty()) open(entries.getFirst());
  }

  private void merge() {
    List<RunEntry> all = new ArrayList<>(runs.runs().stream().map(RunEntry::of).toList());
    List<Optional<Path>> ours = all.stream().map(RunEntry::folder).toList();
    recorded.stream().filter(entry -> !ours.contains(entry.folder())).forEach(all::add);
    all.sort(Comparator.comparing(RunEntry::started).reversed());
    Widgets.update(entries, all);
  }

  void report(String title, Exception failure) {
    dialogs.tell(Prompt.notice(Tone.BAD, title, "").withDetail(Findings.explain(failure)));
  }
}
