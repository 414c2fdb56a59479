package muster.transport.path;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A port of an InfiniBand or RoCE adapter.
 *
 * @param problem why it cannot be used, as in "is down"; empty if it can
 * @param megabits the link's rate, or 0 when unknown
 * @param segment equal for ports that cables and switches join; null where cabling is unknown
 */
public record VerbsPort(
    String device,
    int number,
    boolean roce,
    String problem,
    int megabits,
    int lid,
    List<Gid> gids,
    @Nullable String segment) {

  public String name() {
    return device + ":" + number;
  }

  public VerbsPort withProblem(String newProblem) {
    return new VerbsPort(device, number, roce, newProblem, megabits, lid, gids, segment);
  }

  VerbsPort withOnly(Gid gid) {
    return new VerbsPort(device, number, roce, problem, megabits, lid, List.of(gid), segment);
  }
}
