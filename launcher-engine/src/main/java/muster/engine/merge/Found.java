package muster.engine.merge;

import java.util.List;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;

/**
 * What an import or a discovery came back with.
 *
 * @param sources in the order in which they are drawn
 * @param findings on what was left out or guessed
 */
public record Found(List<Source> sources, List<Finding> findings) {
  public Found {
    sources = List.copyOf(sources);
    findings = List.copyOf(findings);
  }

  /** As a drawing of its own. */
  public Cluster cluster() {
    return over(Cluster.EMPTY);
  }

  /** The drawing with every difference accepted. */
  public Cluster over(Cluster drawn) {
    Cluster merged = draw(sources, drawn);
    boolean firstCables = drawn.cables().isEmpty() && !merged.cables().isEmpty();
    if (!firstCables || drawn.hosts().isEmpty()) return merged;
    return draw(sources, draw(List.of(new ImpliedCables()), drawn));
  }

  private static Cluster draw(List<Source> sources, Cluster drawn) {
    Cluster cluster = drawn;
    for (Source source : sources) {
      Draft draft = new Draft(cluster);
      source.drawOn(draft);
      cluster = draft.toCluster();
    }
    return cluster;
  }
}
