package muster.engine.probe;

/**
 * How fast one host is on one network.
 *
 * @param latencyMicros half a round trip
 * @param slow whether the host falls well behind the others
 */
public record Measurement(String host, double latencyMicros, double megabits, boolean slow) {}
