package muster.engine.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Things that are joined, directly or through others, into groups. */
public final class Groups<T> {
  private final Map<T, T> parents = new HashMap<>();

  public void join(T one, T other) {
    T leader = leaderOf(one);
    T follower = leaderOf(other);
    if (!leader.equals(follower)) parents.put(follower, leader);
  }

  /** Equal for all things of one group. */
  public T leaderOf(T thing) {
    T leader = thing;
    for (T up = parents.get(leader); up != null; up = parents.get(leader)) leader = up;
    T step = thing;
    while (step != null && !step.equals(leader)) step = parents.put(step, leader);
    return leader;
  }

  /** Sorts items into their groups, keeping their order. */
  public <E> Collection<List<E>> sort(Collection<E> items, Function<E, T> thingOf) {
    Map<T, List<E>> groups = new LinkedHashMap<>();
    for (E item : items) {
      groups.computeIfAbsent(leaderOf(thingOf.apply(item)), _ -> new ArrayList<>()).add(item);
    }
    return groups.values();
  }
}
