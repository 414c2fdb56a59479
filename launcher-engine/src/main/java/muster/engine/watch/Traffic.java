package muster.engine.watch;

/**
 * All that one rank has sent to another.
 *
 * @param networkInterface the sender's, such as {@code ib0} or {@code mlx4_0:1}; empty within a
 *     host
 */
public record Traffic(
    int from, int to, String transport, String networkInterface, long bytes, long messages) {}
