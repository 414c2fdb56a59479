package muster.engine.launch;

/** A rank, as a verdict names it. */
record Who(int rank, String host) {
  @Override
  public String toString() {
    return "rank " + rank + " on " + host;
  }
}
