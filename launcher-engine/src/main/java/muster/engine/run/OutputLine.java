package muster.engine.run;

import java.time.Instant;

/**
 * A line of output, for display.
 *
 * @param time by the clock of the rank's host
 * @param text with no line end; of a line over 64 KiB, the start and then an ellipsis
 */
public record OutputLine(int rank, Channel channel, Instant time, String text) {}
