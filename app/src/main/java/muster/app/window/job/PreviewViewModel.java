package muster.app.window.job;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.problems.Preflight;
import muster.app.window.ui.Matrix;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.layout.Ink;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** What the current job would do: where its ranks land, and how they reach each other. */
public final class PreviewViewModel {
  /** What shows under the drawing. */
  public enum Page {
    PATHS,
    RANKS,
    PROBE
  }

  public final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.PATHS);

  private final ObservableValue<Preflight.Result> checked;
  private final ObservableValue<List<String>> slowHosts;
  private final Selection selection;
  private final ObjectProperty<Matrix> paths = new SimpleObjectProperty<>(Matrix.EMPTY);
  private final StringProperty placement = new SimpleStringProperty("");

  private record Summary(Matrix paths, String placement) {}

  public PreviewViewModel(
      Preflight preflight,
      ObservableValue<List<String>> slowHosts,
      Selection selection,
      Tasks tasks) {
    checked = preflight.result();
    this.slowHosts = slowHosts;
    this.selection = selection;
    var refresher =
        new Refresher<>(
            tasks,
            this::nextSummary,
            summary -> {
              paths.set(summary.paths());
              placement.set(summary.placement());
            });
    checked.addListener((_, _, _) -> refresher.request());
  }

  /** As in "8 ranks on node[1-4] · tcp on ib0". */
  public ObservableValue<String> placement() {
    return placement;
  }

  public ObservableValue<Matrix> paths() {
    return paths;
  }

  ObservableValue<List<PlacedHost>> hosts() {
    return checked.map(Preflight.Result::plan).map(Plan::hosts).orElse(List.of());
  }

  ObservableValue<Drawing> drawing() {
    return checked.map(Preflight.Result::drawing);
  }

  /** The job's hosts and cables, with those that a probe found slow marked. */
  public ObservableValue<Emphasis> emphasis() {
    return checked.flatMap(result -> slowHosts.map(slow -> marking(result.emphasis(), slow)));
  }

  public void pick(List<String> hosts) {
    selection.selectHosts(hosts);
  }

  private static Emphasis marking(Emphasis emphasis, List<String> slow) {
    Map<String, Emphasis.Badge> badges = new HashMap<>(emphasis.badges());
    slow.forEach(host -> badges.put(host, new Emphasis.Badge("slow", Ink.WARNING)));
    return emphasis.badged(badges);
  }

  private Callable<Summary> nextSummary() {
    Plan plan = checked.getValue().plan();
    return () ->
        plan == null
            ? new Summary(Matrix.EMPTY, "")
            : new Summary(PathMatrix.of(plan), describe(plan));
  }

  private static String describe(Plan plan) {
    String hosts = Ranges.foldHosts(plan.hosts().stream().map(PlacedHost::name).toList());
    String paths =
        plan.routes().links().stream()
            .map(link ->
                link.transport()
                    + (link.fromInterface().isEmpty() ? "" : " on " + link.fromInterface()))
            .distinct()
            .collect(Collectors.joining(", "));
    return Words.count(plan.size(), "rank")
        + " on "
        + hosts
        + (paths.isEmpty() ? "" : " · " + paths);
  }
}
