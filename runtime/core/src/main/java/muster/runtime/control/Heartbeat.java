package muster.runtime.control;

/**
 * Measures how long the other end of the control channel has been silent. Each end sends a {@link
 * Frame.Kind#PULSE} every second.
 */
public final class Heartbeat {
  public static final int LIMIT_SECONDS = 20;
  public static final long PERIOD_NANOS = 1_000_000_000;

  private volatile boolean heard;
  private int silentSeconds;

  /** Any thread may call this. */
  public void heard() {
    heard = true;
  }

  /**
   * Called once a period, it gives the seconds of silence. Counting calls and not the clock, it
   * does not hold the time for which this process was suspended against the other.
   */
  public int tick() {
    silentSeconds = heard ? 0 : silentSeconds + 1;
    if (silentSeconds == 0) heard = false;
    return silentSeconds;
  }
}
