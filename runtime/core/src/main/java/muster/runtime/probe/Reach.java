package muster.runtime.probe;

/** What came of one host's call to another. */
public enum Reach {
  CONNECTED("connected"),
  REFUSED("connection refused"),
  NO_ROUTE("no route to host"),
  TIMED_OUT("timed out"),
  /** Something answered that does not know the job's secret, or is another of the job's hosts. */
  WRONG_PEER("wrong peer"),
  /** The greeting got through and the payload did not, as in an MTU hole. */
  STALLED("large packets are lost");

  private final String words;

  Reach(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
