package muster.app.window.job;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.drawing.Selection;
import muster.app.window.job.JobForm.Suggestion;
import muster.app.window.problems.Preflight;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.LinkKind;
import muster.engine.job.Job;
import muster.engine.layout.Legend;
import muster.engine.plan.FilterMatches;
import muster.engine.plan.Plan;
import muster.engine.plan.Preset;
import muster.engine.plan.Presets;
import org.jspecify.annotations.Nullable;

/** What the job's lists of transports and interfaces may name, and what they match on each host. */
public final class NetworkViewModel {
  /** The rest can be typed. */
  private static final int MOST_OFFERS = 16;

  /**
   * What the drawing says of one list.
   *
   * @param matches for the job's hosts; empty while the list is
   */
  public record Advice(List<Suggestion> offers, List<FilterMatches.Group> matches) {
    private static final Advice NONE = new Advice(List.of(), List.of());
  }

  private final ProjectModel project;
  private final JobForm form;
  private final Preflight preflight;
  private final Selection selection;
  private final ObjectProperty<Map<ListField, Advice>> advice =
      new SimpleObjectProperty<>(Map.of());

  public NetworkViewModel(
      ProjectModel project, JobForm form, Preflight preflight, Selection selection, Tasks tasks) {
    this.project = project;
    this.form = form;
    this.preflight = preflight;
    this.selection = selection;
    var refresher = new Refresher<>(tasks, this::nextAdvice, advice::set);
    preflight.result().addListener((_, _, _) -> refresher.request());
  }

  public ObservableValue<Advice> adviceOn(ListField list) {
    return advice.map(all -> all.getOrDefault(list, Advice.NONE));
  }

  /** The gravest finding about the list; null when there is none. */
  ObservableValue<Finding> findingOn(ListField list) {
    return preflight
        .result()
        .map(result -> result.findings().stream().filter(list::concerns).findFirst().orElse(null));
  }

  public List<Preset> presets() {
    Job job = project.job();
    return job == null ? List.of() : Presets.of(project.project().cluster(), job);
  }

  public void apply(Preset preset) {
    project.replaceJob("Preset", null, preset.apply(Objects.requireNonNull(project.job())));
  }

  void pick(FilterMatches.Group group) {
    selection.selectHosts(group.hosts());
  }

  private Callable<Map<ListField, Advice>> nextAdvice() {
    ProjectModel.State state = project.state().getValue();
    Plan plan = preflight.result().getValue().plan();
    Job job = state.job();
    return () -> job == null ? Map.of() : advise(state, job, plan);
  }

  private Map<ListField, Advice> advise(ProjectModel.State state, Job job, @Nullable Plan plan) {
    Cluster cluster = state.project().cluster();
    List<String> transports = Catalogue.of(Target.of(job.target())).transports();
    Legend legend = state.drawing().legend();
    return Map.of(
        form.transports,
        new Advice(offers(transports, legend), List.of()),
        form.tcpInterfaces,
        new Advice(
            offers(FilterMatches.choices(cluster), legend),
            matches(form.tcpInterfaces, cluster, job, plan)),
        form.verbsPorts,
        new Advice(offers(ports(cluster), legend), matches(form.verbsPorts, cluster, job, plan)));
  }

  private static List<String> ports(Cluster cluster) {
    return cluster.hosts().stream()
        .flatMap(host -> host.adapters().stream())
        .filter(adapter -> adapter.kind() != LinkKind.MYRINET)
        .flatMap(adapter ->
            IntStream.rangeClosed(1, adapter.ports()).mapToObj(port -> adapter.name() + ":" + port))
        .distinct()
        .toList();
  }

  /** A subnet has its network's name and colour. */
  private static List<Suggestion> offers(List<String> values, Legend legend) {
    return values.stream()
        .limit(MOST_OFFERS)
        .map(value ->
            legend.entries().stream()
                .filter(entry -> entry.network().subnets().contains(value))
                .findFirst()
                .map(entry -> new Suggestion(value, entry.network().name(), entry.ink()))
                .orElseGet(() -> new Suggestion(value, "", null)))
        .toList();
  }

  private static List<FilterMatches.Group> matches(
      ListField list, Cluster cluster, Job job, @Nullable Plan plan) {
    Listing listing = list.read(job);
    if (listing.text().isEmpty()) return List.of();
    Set<String> used = new HashSet<>();
    if (plan != null) plan.hosts().forEach(host -> used.add(host.name()));
    String parameter = list.parameter(listing.sense());
    return FilterMatches.of(cluster, Target.of(job.target()), parameter, listing.text()).stream()
        .map(group ->
            new FilterMatches.Group(
                group.hosts().stream().filter(h -> plan == null || used.contains(h)).toList(),
                group.matched()))
        .filter(group -> !group.hosts().isEmpty())
        .toList();
  }
}
