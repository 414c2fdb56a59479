package muster.app.window.discover;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.DialogPrompter;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tasks.Pending;
import muster.app.window.ui.Tone;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.discover.Discovery;
import muster.engine.importing.Importer;
import muster.engine.merge.Differences;
import muster.engine.merge.Found;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Discover and Import: find out what is there, then merge what the user accepts as one step. */
public final class DiscoverViewModel {
  static final String DISCOVER = "Discover";
  private static final String IMPORT = "Import";

  public final StringProperty hosts = new SimpleStringProperty("");
  public final StringProperty hostsError = new SimpleStringProperty("");
  final StringProperty status = new SimpleStringProperty("");

  /** From 0 to 1, or negative when it is not known. */
  final DoubleProperty progress = new SimpleDoubleProperty();

  private final ObjectProperty<Step> step = new SimpleObjectProperty<>();
  private final ProjectModel project;
  private final Selection selection;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private Pending work = Pending.NONE;

  public DiscoverViewModel(
      ProjectModel project, Selection selection, Dialogs dialogs, Tasks tasks) {
    this.project = project;
    this.selection = selection;
    this.dialogs = dialogs;
    this.tasks = tasks;
    hosts.addListener((_, _, _) -> hostsError.set(""));
  }

  /** Null while nothing is under way. */
  public ObservableValue<Step> step() {
    return step;
  }

  /** Offers the selected hosts, or else all that are drawn. */
  public void askForHosts() {
    List<String> drawn = project.project().cluster().hosts().stream().map(Host::name).toList();
    if (!drawn.isEmpty()) {
      hosts.set(Ranges.foldHosts(selection.hosts().isEmpty() ? drawn : selection.hosts()));
    }
    askAgain();
  }

  void askAgain() {
    step.set(new Step.Asking());
  }

  public void discover() {
    List<Host> targets;
    try {
      targets = Discovery.targets(hosts.get(), project.project().cluster());
    } catch (FindingException refusal) {
      hostsError.set(Findings.beside(refusal));
      return;
    }
    var working = new Step.Working("Discovering " + Words.count(targets.size(), "host"));
    var done = new AtomicInteger();
    Runnable showCount =
        () -> {
          if (!working.equals(step.get())) return;
          status.set(done.get() + " of " + targets.size() + " done");
          progress.set(done.get() / (double) targets.size());
        };
    Runnable counted = tasks.coalesced(showCount);
    Discovery.Progress listener =
        (count, _) -> {
          done.accumulateAndGet(count, Math::max);
          counted.run();
        };
    var prompter = new DialogPrompter(dialogs, tasks);
    start(DISCOVER, working, "Logging in…", () -> Discovery.discover(targets, prompter, listener));
  }

  public void importFiles() {
    List<Path> files = dialogs.chooseFilesToImport(project.project().folder());
    if (files.isEmpty()) return;
    var working = new Step.Working("Importing " + Words.count(files.size(), "file"));
    start(IMPORT, working, "Reading…", () -> Importer.read(files));
  }

  public void accept() {
    if (!(step.get() instanceof Step.Reviewing review)) return;
    step.set(null);
    merge(review);
  }

  public void cancel() {
    work.cancel();
    step.set(null);
  }

  private void start(String verb, Step.Working working, String firstStatus, Callable<Found> find) {
    Cluster drawn = project.project().cluster();
    var task = new FutureTask<>(() -> review(verb, drawn, find.call()));
    status.set(firstStatus);
    progress.set(-1);
    step.set(working);
    Pending report =
        tasks.run(
            () -> {
              task.run();
              return task.get();
            },
            review -> finish(review, drawn),
            failure -> fail(verb, failure));
    work =
        () -> {
          report.cancel();
          task.cancel(true);
        };
  }

  private static Step.Reviewing review(String verb, Cluster drawn, Found found) {
    Differences differences = Differences.between(drawn, found);
    return new Step.Reviewing(
        verb,
        differences,
        Step.Change.fold(differences),
        found.findings(),
        !found.sources().isEmpty());
  }

  /** With nothing drawn and nothing to report, there is nothing to ask. */
  private void finish(Step.Reviewing review, Cluster drawn) {
    step.set(review);
    if (drawn.equals(Cluster.EMPTY) && review.findings().isEmpty() && !review.changes().isEmpty()) {
      accept();
    }
  }

  private void merge(Step.Reviewing review) {
    if (review.accepted().isEmpty()) return;
    project.editCluster(review.verb(), _ -> review.differences().apply(review.accepted()));
  }

  private void fail(String verb, Exception failure) {
    step.set(null);
    Exception cause =
        failure instanceof ExecutionException && failure.getCause() instanceof Exception inner
            ? inner
            : failure;
    dialogs.tell(
        Prompt.notice(Tone.BAD, verb + " failed", "The drawing is unchanged.")
            .withDetail(Findings.explain(cause)));
  }
}
