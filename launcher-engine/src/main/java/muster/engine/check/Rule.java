package muster.engine.check;

import java.util.List;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.plan.Plan;

/** One thing that can be wrong. A rule overrides whichever of the two checks it needs. */
public interface Rule {
  /** The id of its findings. */
  String id();

  /** One sentence for the manual. */
  String explanation();

  /** Runs even when the ranks cannot be placed. */
  default List<Finding> check(Job job) {
    return List.of();
  }

  default List<Finding> check(Plan plan, Cluster cluster) {
    return List.of();
  }
}
