package muster.app.window.probe;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.drawing.Selection;
import muster.app.window.problems.LiveFindings;
import muster.app.window.problems.Problem.Source;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Matrix;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tasks.Pending;
import muster.app.window.ui.Tone;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.probe.ProbeReport;
import muster.engine.probe.ProbedNetwork;
import muster.engine.probe.Prober;
import muster.engine.project.Project;

/** Probes the current job's hosts in the background, and holds the last report. */
public final class ProbeViewModel {
  /** How far a probe has come. A negative share is an unknown one. */
  public record Step(String text, double share) {}

  /** One network, ready to show. */
  public record Surveyed(ProbedNetwork network, Matrix reach) {
    boolean isBlocked() {
      return reach.mostTelling().filter(cell -> cell.entry().tone() == Tone.BAD).isPresent();
    }
  }

  /** A report, and what it is about. */
  public record Result(Cluster cluster, Job job, ProbeReport report, List<Surveyed> networks) {}

  /** Whether to measure latency and bandwidth too, which loads the networks. */
  public final BooleanProperty measure = new SimpleBooleanProperty();

  /** The network that is shown; null if the probe saw none. */
  public final ObjectProperty<Surveyed> shown = new SimpleObjectProperty<>();

  private final ProjectModel project;
  private final Probes probes;
  private final LiveFindings live;
  private final Selection selection;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final ObjectProperty<Step> step = new SimpleObjectProperty<>();
  private final ObjectProperty<Result> result = new SimpleObjectProperty<>();
  private Pending pending = Pending.NONE;

  public ProbeViewModel(
      ProjectModel project,
      Probes probes,
      LiveFindings live,
      Selection selection,
      Dialogs dialogs,
      Tasks tasks) {
    this.project = project;
    this.probes = probes;
    this.live = live;
    this.selection = selection;
    this.dialogs = dialogs;
    this.tasks = tasks;
  }

  /** Null unless a probe is under way. */
  public ObservableValue<Step> step() {
    return step;
  }

  public ObservableValue<Boolean> active() {
    return step.isNotNull();
  }

  /** Null until a probe has ended. */
  public ObservableValue<Result> result() {
    return result;
  }

  /** Whether the job or the drawing has changed since the report. */
  public ObservableValue<Boolean> outdated() {
    return result
        .flatMap(last -> project.state().map(_ -> !live.holdFor(last.cluster(), last.job())))
        .orElse(false);
  }

  /** A host stays slow whatever the job, so these hold until the drawing changes. */
  public ObservableValue<List<String>> slowHosts() {
    return result
        .flatMap(last ->
            project
                .state()
                .map(state -> state.project().cluster().equals(last.cluster()) ? last : null))
        .map(
            last -> last.report().networks().stream().flatMap(n -> n.slowHosts().stream()).toList())
        .orElse(List.of());
  }

  public void start() {
    Job job = project.job();
    if (job == null || step.get() != null) return;
    Project probed = project.project();
    boolean measuring = measure.get();
    var latest = new AtomicReference<>(new Step("Starting", -1));
    step.set(latest.get());
    Runnable report =
        tasks.coalesced(() -> {
          if (step.get() != null) step.set(latest.get());
        });
    Prober.Progress progress =
        (text, done, total) -> {
          latest.set(new Step(text, done == 0 ? -1 : (double) done / total));
          report.run();
        };
    var work = new FutureTask<>(() -> probe(probed, job, measuring, progress));
    Pending waiting =
        tasks.run(
            () -> {
              work.run();
              return work.get();
            },
            this::finish,
            this::fail);
    pending =
        () -> {
          waiting.cancel();
          work.cancel(true);
        };
  }

  public void cancel() {
    pending.cancel();
    step.set(null);
  }

  /** Forgets the report, its findings and its marks on the drawing. */
  public void clear() {
    result.set(null);
    shown.set(null);
    live.forget(Source.PROBE);
  }

  void pick(List<String> hosts) {
    selection.selectHosts(hosts);
  }

  private Result probe(Project probed, Job job, boolean measuring, Prober.Progress progress)
      throws InterruptedException {
    ProbeReport report = probes.probe(probed.cluster(), job, probed.folder(), measuring, progress);
    List<Surveyed> networks =
        report.networks().stream().map(each -> new Surveyed(each, ReachMatrix.of(each))).toList();
    return new Result(probed.cluster(), job, report, networks);
  }

  private void finish(Result done) {
    step.set(null);
    result.set(done);
    shown.set(
        done.networks().stream()
            .min(
                Comparator.comparing((Surveyed each) -> !each.isBlocked())
                    .thenComparing(each -> each.network().slowHosts().isEmpty()))
            .orElse(null));
    live.forget(Source.LAUNCH);
    live.put(Source.PROBE, done.cluster(), done.job(), done.report().findings());
  }

  private void fail(Exception failure) {
    step.set(null);
    Exception cause = failure.getCause() instanceof Exception inner ? inner : failure;
    dialogs.tell(
        Prompt.notice(Tone.BAD, "The probe failed", "").withDetail(Findings.explain(cause)));
  }
}
