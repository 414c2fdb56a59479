package muster.engine.project;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * What the user has arranged by hand. The rest is laid out automatically, and a name that is no
 * longer drawn is passed over.
 *
 * @param positions top left corners, by the name of a host, a switch or a group
 * @param collapsed the groups of like hosts that the user has closed
 * @param expanded those that the user has opened
 */
public record Arrangement(
    Map<String, Position> positions, Set<String> collapsed, Set<String> expanded) {
  public static final Arrangement AUTOMATIC = new Arrangement(Map.of(), Set.of(), Set.of());

  /** In whole units of the drawing, which are pixels at a zoom of 100%. */
  public record Position(int x, int y) {}

  public Arrangement {
    // Map.copyOf probes linearly, which is slow for thousands of names that differ in one digit.
    positions = Collections.unmodifiableMap(new HashMap<>(positions));
    collapsed = Set.copyOf(collapsed);
    expanded = Set.copyOf(expanded);
  }

  /** The name under which a group of like hosts is kept, after its first host. */
  public static String groupLedBy(String host) {
    return "like " + host;
  }

  public Arrangement withPositions(Map<String, Position> other) {
    return new Arrangement(other, collapsed, expanded);
  }
}
