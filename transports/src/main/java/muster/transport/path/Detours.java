package muster.transport.path;

import java.util.ArrayList;
import java.util.List;
import muster.transport.path.Route.Candidate;

/**
 * The paths that failed at wire-up. Ranks try them last, and so never wait on one.
 *
 * @param ends two IPv4 addresses for each path, in either order; the second may be {@link #ANY}
 */
public record Detours(List<Integer> ends) {
  public static final int ANY = 0;
  public static final Detours NONE = new Detours(List.of());

  public List<Candidate> reorder(List<Candidate> bestFirst) {
    List<Candidate> open = new ArrayList<>();
    List<Candidate> blocked = new ArrayList<>();
    for (Candidate each : bestFirst) (avoids(each) ? blocked : open).add(each);
    open.addAll(blocked);
    return open;
  }

  private boolean avoids(Candidate path) {
    int from = path.from().address().address();
    int to = path.to().address().address();
    for (int at = 0; at < ends.size(); at += 2) {
      int one = ends.get(at);
      int other = ends.get(at + 1);
      if (one == from && (other == to || other == ANY)) return true;
      if (one == to && (other == from || other == ANY)) return true;
    }
    return false;
  }
}
