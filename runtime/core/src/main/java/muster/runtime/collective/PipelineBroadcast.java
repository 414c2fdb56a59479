package muster.runtime.collective;

import java.lang.foreign.MemorySegment;

/**
 * For long messages, whose pieces follow one another down a chain or a binary tree. In the chain a
 * rank sends the message once, and the first piece takes n steps to arrive; in the tree it sends it
 * twice, and that takes log n.
 */
final class PipelineBroadcast {
  private PipelineBroadcast() {}

  static void run(Exchange x, MemorySegment data, long from, long bytes, int root, int children) {
    int place = x.along(x.rank(), -root);
    int firstChild = place * children + 1;
    int endOfChildren = Math.min(firstChild + children, x.size());
    long at = from;
    do {
      long piece = Math.min(Exchange.PIECE_BYTES, from + bytes - at);
      if (place > 0) x.receive(x.along(root, (place - 1) / children), data, at, piece);
      x.await();
      for (int child = firstChild; child < endOfChildren; child++) {
        x.send(x.along(root, child), data, at, piece);
      }
      at += piece;
    } while (at < from + bytes);
    x.await();
  }
}
