package muster.runtime.control;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.transport.path.Detours;

/**
 * What a rank knows before it meets the others.
 *
 * @param hostOfRank each rank's host; ranks with equal names share memory
 * @param secret random text known only to the job's ranks
 * @param parameters the MCA parameters that the user set
 */
public record RankSetup(
    int rank,
    List<String> hostOfRank,
    String secret,
    Map<String, String> parameters,
    Detours detours,
    Lineage lineage) {
  public RankSetup(
      int rank, List<String> hostOfRank, String secret, Map<String, String> parameters) {
    this(rank, hostOfRank, secret, parameters, Detours.NONE, Lineage.NONE);
  }

  /**
   * The part that all ranks have in common, as the body of a frame. The rest follows at the start.
   */
  public static byte[] encode(
      List<String> hostOfRank, String secret, Map<String, String> parameters) {
    Map<String, Integer> hosts = new LinkedHashMap<>();
    List<Integer> indexes = new ArrayList<>();
    for (String host : hostOfRank) indexes.add(hosts.computeIfAbsent(host, _ -> hosts.size()));
    FieldWriter fields = new FieldWriter().texts(hosts.keySet()).numbers(indexes);
    return fields.text(secret).pairs(parameters).toBytes();
  }

  public static byte[] encode(Detours detours, Lineage lineage) {
    return lineage.writeTo(new FieldWriter().numbers(detours.ends())).toBytes();
  }

  static RankSetup read(Frame frame) {
    FieldReader fields = frame.fields();
    List<String> hosts = fields.texts();
    List<String> hostOfRank = new ArrayList<>();
    for (int index : fields.numbers()) hostOfRank.add(hosts.get(index));
    return new RankSetup(
        frame.rank(),
        List.copyOf(hostOfRank),
        fields.text(),
        fields.pairs(),
        new Detours(fields.numbers()),
        Lineage.read(fields));
  }

  public int size() {
    return hostOfRank.size();
  }

  public String host() {
    return hostOfRank.get(rank);
  }

  @Override
  public String toString() {
    return "rank " + rank + " of " + size() + " on " + host();
  }
}
