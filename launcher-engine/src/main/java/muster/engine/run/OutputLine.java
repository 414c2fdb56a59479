package muster.engine.run;

import java.time.Instant;
import java.util.List;

/**
 * A line of output as a terminal would show it.
 *
 * @param time by the clock of the rank's host
 * @param text with no line end or control codes; of a line over 64 KiB, the start and an ellipsis
 * @param styles the parts of the text that are not plain, in order
 */
public record OutputLine(int rank, Channel channel, Instant time, String text, List<Style> styles) {
  /** {@code colour} is one of a terminal's sixteen, or -1 for the usual one. */
  public record Style(int from, int to, int colour, boolean bold) {}

  public OutputLine(int rank, Channel channel, Instant time, String text) {
    this(rank, channel, time, text, List.of());
  }
}
