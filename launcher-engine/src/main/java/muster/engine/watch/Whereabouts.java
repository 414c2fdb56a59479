package muster.engine.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import muster.runtime.message.Outstanding;
import muster.runtime.watch.Position;

/**
 * Where every rank is.
 *
 * @param stacks the outermost frames of the merged stacks
 * @param silent ranks that gave no answer: not yet in MPI.Init, past MPI.Finalize, or frozen
 */
public record Whereabouts(
    List<StackNode> stacks,
    List<Item> pendingReceives,
    List<Item> unmatchedMessages,
    List<Integer> silent) {

  /** Something open at a rank, as in "from rank 2 with tag 7, 80 bytes". */
  public record Item(int rank, String text) {}

  static Whereabouts of(SortedMap<Integer, Position> positions, int size) {
    StackNode root = new StackNode("");
    List<Item> receives = new ArrayList<>();
    List<Item> messages = new ArrayList<>();
    for (Map.Entry<Integer, Position> each : positions.entrySet()) {
      for (List<String> stack : each.getValue().stacks()) root.add(each.getKey(), stack);
      for (Outstanding open : each.getValue().outstanding()) {
        Item item =
            new Item(each.getKey(), Phrases.envelope(open) + ", " + open.bytes() + " bytes");
        (open.kind() == Outstanding.Kind.RECEIVE ? receives : messages).add(item);
      }
    }
    List<Integer> silent =
        IntStream.range(0, size).filter(rank -> !positions.containsKey(rank)).boxed().toList();
    return new Whereabouts(root.children(), receives, messages, silent);
  }

  /** For a terminal or the clipboard. */
  public String text() {
    StringBuilder text = new StringBuilder();
    for (StackNode node : stacks) append(text, node, "", List.of());
    pendingReceives.forEach(
        item -> text.append("rank " + item.rank + " expects a message " + item.text + "\n"));
    unmatchedMessages.forEach(item ->
        text.append("rank " + item.rank + " has not received a message " + item.text + "\n"));
    if (!silent.isEmpty()) text.append("no answer from " + Phrases.ranks(silent) + "\n");
    return text.toString();
  }

  private static void append(
      StringBuilder text, StackNode node, String indent, List<Integer> ofParent) {
    boolean branches = !node.ranks().equals(ofParent);
    String own = (branches && !ofParent.isEmpty()) ? indent + "  " : indent;
    if (branches) text.append(own).append(node.who()).append(":\n");
    text.append(own).append("  ").append(node.frame()).append('\n');
    for (StackNode child : node.children()) append(text, child, own, node.ranks());
  }
}
