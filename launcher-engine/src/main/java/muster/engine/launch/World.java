package muster.engine.launch;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.runtime.control.Lineage;
import muster.transport.path.Detours;
import org.jspecify.annotations.Nullable;

/**
 * What one launch starts: the user's job, or the ranks that another has spawned.
 *
 * @param plan each of its hosts runs one program, so a host may be named more than once
 * @param programs as many as the lineage has
 * @param hosts those of the user's job, on which all its worlds run
 * @param provenPaths null unless an earlier world has proved them
 * @param initializing completed once all its ranks are in MPI.Init
 */
record World(
    Plan plan,
    List<Job> programs,
    Lineage lineage,
    List<PlacedHost> hosts,
    @Nullable Detours provenPaths,
    CompletableFuture<Boolean> initializing) {
  static World of(Plan plan) {
    int slots = plan.hosts().stream().mapToInt(PlacedHost::slots).sum();
    return new World(
        plan,
        List.of(plan.job()),
        new Lineage(slots, "", List.of()),
        plan.hosts(),
        null,
        new CompletableFuture<>());
  }

  int programOn(PlacedHost host) {
    return lineage.programOf(host.ranks().getFirst());
  }
}
