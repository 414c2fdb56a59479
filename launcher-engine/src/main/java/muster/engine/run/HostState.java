package muster.engine.run;

/** How far a host has come. */
public enum HostState {
  CONNECTING,
  STAGING,
  STARTING,
  RUNNING,
  DONE,
  FAILED,
  STOPPED;

  public boolean isOver() {
    return this == DONE || this == FAILED || this == STOPPED;
  }
}
