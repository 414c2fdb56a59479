package muster.engine.job;

/** How ranks are dealt to hosts. */
public enum Mapping {
  /** Fill one host's slots, then the next's. */
  SLOT,
  /** One rank to each host in turn. */
  NODE
}
