package muster.engine.layout;

import java.util.List;
import muster.engine.project.Arrangement;

/**
 * Hosts that differ only in their numbers and addresses, and can be drawn as one card.
 *
 * @param hosts in the file's order; the first stands for all while they are collapsed
 * @param collapsedAtFirst how it is drawn until the user says otherwise
 */
public record Group(List<String> hosts, boolean collapsed, boolean collapsedAtFirst) {
  public String leader() {
    return hosts.getFirst();
  }

  /** What the arrangement calls it. */
  public String name() {
    return Arrangement.groupLedBy(leader());
  }
}
