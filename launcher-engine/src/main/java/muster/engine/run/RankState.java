package muster.engine.run;

/** How far a rank has come. */
public enum RankState {
  /** From the launch until its program runs. */
  STARTING,
  RUNNING,
  DONE,
  FAILED,
  /** Ended by Muster, or by the loss of a rank that failed. */
  STOPPED;

  public boolean isOver() {
    return this != STARTING && this != RUNNING;
  }
}
