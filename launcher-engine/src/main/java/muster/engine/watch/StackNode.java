package muster.engine.watch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A frame, the ranks whose stacks pass through it, and where they go from there. */
public final class StackNode {
  private final String frame;
  private final BitSet ranks = new BitSet();
  private final Map<String, StackNode> children = new LinkedHashMap<>();

  StackNode(String frame) {
    this.frame = frame;
  }

  void add(int rank, List<String> innermostFirst) {
    StackNode node = this;
    for (String each : innermostFirst.reversed()) {
      node = node.children.computeIfAbsent(each, StackNode::new);
      node.ranks.set(rank);
    }
  }

  StackNode child(String inner, List<Integer> itsRanks) {
    StackNode child = children.computeIfAbsent(inner, StackNode::new);
    itsRanks.forEach(child.ranks::set);
    return child;
  }

  public String frame() {
    return frame;
  }

  public List<Integer> ranks() {
    return ranks.stream().boxed().toList();
  }

  /** As in "ranks 0-5,7". */
  public String who() {
    return Phrases.ranks(ranks());
  }

  public List<StackNode> children() {
    return new ArrayList<>(children.values());
  }
}
