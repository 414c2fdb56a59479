package muster.engine.traffic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.text.Ranges;
import muster.engine.watch.Traffic;

/**
 * Who sent how much to whom, summed into a square that is small enough to look at.
 *
 * @param cells the heaviest first; a pair of parties that used two ways has two
 * @param totals one for each way, the heaviest first
 */
public record TrafficMatrix(List<Party> parties, List<Cell> cells, List<Flow> totals) {
  public static final TrafficMatrix EMPTY = new TrafficMatrix(List.of(), List.of(), List.of());

  /** Beyond this many, neighbours share a row. */
  public static final int MAX_PARTIES = 64;

  /** A row, and the column of the same number. */
  public record Party(String name, List<Integer> ranks) {}

  /** What one party sent to another by one way. */
  public record Cell(int from, int to, Flow flow) {}

  private record Key(int from, int to, String way) {}

  public static TrafficMatrix byRank(Plan plan, List<Traffic> traffic) {
    List<Integer> ranks = IntStream.range(0, plan.size()).boxed().toList();
    return of(
        batches(ranks).stream().map(batch -> new Party(Ranges.fold(batch), batch)).toList(),
        traffic);
  }

  public static TrafficMatrix byHost(Plan plan, List<Traffic> traffic) {
    return of(batches(plan.hosts()).stream().map(TrafficMatrix::party).toList(), traffic);
  }

  /** A cell for each way that was used; none if either number is not a party's. */
  public List<Cell> between(int from, int to) {
    return cells.stream().filter(cell -> cell.from() == from && cell.to() == to).toList();
  }

  public List<Integer> ranksOf(Cell cell) {
    return IntStream.of(cell.from(), cell.to())
        .boxed()
        .flatMap(party -> parties.get(party).ranks().stream())
        .toList();
  }

  private static Party party(List<PlacedHost> hosts) {
    return new Party(
        Ranges.foldHosts(hosts.stream().map(PlacedHost::name).toList()),
        hosts.stream().flatMap(host -> host.ranks().stream()).toList());
  }

  private static <T> List<List<T>> batches(List<T> all) {
    int each = Math.ceilDiv(all.size(), MAX_PARTIES);
    List<List<T>> batches = new ArrayList<>();
    for (int at = 0; at < all.size(); at += each) {
      batches.add(all.subList(at, Math.min(at + each, all.size())));
    }
    return batches;
  }

  private static TrafficMatrix of(List<Party> parties, List<Traffic> traffic) {
    int[] partyOf = new int[parties.stream().mapToInt(party -> party.ranks().size()).sum()];
    for (int i = 0; i < parties.size(); i++) {
      for (int rank : parties.get(i).ranks()) partyOf[rank] = i;
    }
    Map<Key, Flow> sums = new HashMap<>();
    Map<String, Flow> totals = new HashMap<>();
    for (Traffic pair : traffic) {
      Flow flow = Flow.of(pair);
      sums.merge(new Key(partyOf[pair.from()], partyOf[pair.to()], flow.way()), flow, Flow::plus);
      totals.merge(flow.way(), flow, Flow::plus);
    }
    var heaviestFirst = Comparator.comparingLong(Flow::bytes).reversed().thenComparing(Flow::way);
    return new TrafficMatrix(
        parties,
        sums.entrySet().stream()
            .map(sum -> new Cell(sum.getKey().from(), sum.getKey().to(), sum.getValue()))
            .sorted(
                Comparator.comparing(Cell::flow, heaviestFirst)
                    .thenComparingInt(Cell::from)
                    .thenComparingInt(Cell::to))
            .toList(),
        totals.values().stream().sorted(heaviestFirst).toList());
  }
}
