package muster.engine.check;

import java.util.stream.Stream;
import muster.engine.catalog.ComponentList;
import muster.engine.job.Job;
import muster.engine.job.Settings;
import muster.engine.plan.Planner;
import muster.engine.plan.Presets;
import muster.engine.plan.SharedSubnet;
import org.jspecify.annotations.Nullable;

/**
 * Finds edits after which every pair of a job's ranks has a path. Each is tried before it is
 * offered.
 */
public final class Repairs {
  private final Scene scene;
  private final Job job;

  Repairs(Scene scene) {
    this(scene, scene.job());
  }

  private Repairs(Scene scene, Job job) {
    this.scene = scene;
    this.job = job;
  }

  /** Sends all traffic between hosts over TCP, on the best network that they share. */
  public @Nullable Remedy overTcp() {
    return first(
        new Presets(scene.target(), scene.hosts())
            .overTcp().stream().map(preset -> preset.asRemedy(job)));
  }

  /** Replaces the filter on TCP's interfaces by the best subnet that the hosts share. */
  public @Nullable Remedy bySubnet() {
    if (!scene.needsTcp() && scene.hosts().size() > 1) return overTcp();
    return first(subnets());
  }

  /** The least change that closes the gaps. */
  public @Nullable Remedy connect() {
    Settings settings = new Settings(job);
    ComponentList btl = settings.components("btl");
    Remedy least = null;
    if (btl.allows("tcp") && settings.tcpFilter().isPresent()) {
      least = first(subnets());
    } else if (!btl.allows("tcp") && !scene.target().isOpenMpi() && scene.linkLayers().size() < 2) {
      ComponentList wider = btl.allowing(scene.hosts().size() > 1 ? "tcp" : "sm");
      least = first(Stream.of(Edits.setList("btl", wider)));
    }
    return least == null ? overTcp() : least;
  }

  /** The remedy, followed by whatever else it takes to connect the ranks. */
  public Remedy completed(Remedy remedy) {
    if (connects(remedy)) return remedy;
    Job edited = remedy.apply(job);
    Remedy rest = new Repairs(scene, edited).connect();
    if (rest == null) return remedy;
    return rest.apply(job).equals(rest.apply(edited)) ? rest : remedy.and(rest);
  }

  public boolean connects(Remedy remedy) {
    return Planner.connects(scene.site(), remedy.apply(job), scene.plan().hosts());
  }

  private Stream<Remedy> subnets() {
    boolean excludes = job.parameters().containsKey(Settings.TCP_EXCLUDE);
    return SharedSubnet.among(scene.hosts()).stream()
        .map(shared -> Remedy.set(Settings.TCP_INCLUDE, shared.subnet().toString()))
        .map(include -> excludes ? include.and(Remedy.unset(Settings.TCP_EXCLUDE)) : include);
  }

  private @Nullable Remedy first(Stream<Remedy> candidates) {
    return candidates.filter(this::connects).findFirst().orElse(null);
  }
}
