package muster.app.window.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import muster.engine.text.Ranges;

/**
 * Something about each pair of hosts. Many hosts are shown as groups of like ones.
 *
 * @param rows one for each group, with a cell for each group
 * @param omitted how many hosts are in groups that there was no room for
 */
public record Matrix(List<List<String>> groups, List<List<Cell>> rows, int omitted) {
  public static final Matrix EMPTY = new Matrix(List.of(), List.of(), 0);

  private static final int MOST_SINGLE_HOSTS = 6;
  private static final int MOST_GROUPS = 20;

  /** What holds from one host to another: in a word or two, and why. */
  public record Entry(Tone tone, String text, String reason) {}

  /** An entry, with all the hosts that it stands for. */
  public record Cell(List<String> from, List<String> to, Entry entry) {
    public List<String> hosts() {
      return Stream.concat(from.stream(), to.stream()).distinct().toList();
    }

    public String heading() {
      if (!from.equals(to)) return Ranges.foldHosts(from) + " to " + Ranges.foldHosts(to);
      return (from.size() == 1 ? "Within " : "Among ") + Ranges.foldHosts(from);
    }
  }

  /** Asks about one pair for each two groups, so the cost does not grow with the hosts. */
  public static Matrix of(
      List<String> hosts, List<List<String>> like, BiFunction<String, String, Entry> ask) {
    List<List<String>> groups =
        hosts.size() <= MOST_SINGLE_HOSTS
            ? hosts.stream().map(List::of).toList()
            : like.stream().limit(MOST_GROUPS).toList();
    List<List<Cell>> rows =
        groups.stream()
            .map(from ->
                groups.stream()
                    .map(to -> new Cell(from, to, ask.apply(from.getFirst(), to.getLast())))
                    .toList())
            .toList();
    return new Matrix(groups, rows, hosts.size() - groups.stream().mapToInt(List::size).sum());
  }

  /** The first failure, or else the first path between two hosts. */
  public Optional<Cell> mostTelling() {
    return rows.stream()
        .flatMap(List::stream)
        .min(
            Comparator.comparing((Cell cell) -> cell.entry().tone() != Tone.BAD)
                .thenComparing(cell -> cell.hosts().size() == 1));
  }
}
