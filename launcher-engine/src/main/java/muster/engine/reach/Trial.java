package muster.engine.reach;

import muster.runtime.probe.Answer;
import muster.runtime.probe.Reach;
import muster.transport.path.Route.Candidate;
import org.jspecify.annotations.Nullable;

/** One call from a host to another over one pair of interfaces, and in time its answer. */
public final class Trial {
  private final String from;
  private final String to;
  private final Candidate path;
  private volatile @Nullable Answer answer;

  public Trial(String from, String to, Candidate path) {
    this.from = from;
    this.to = to;
    this.path = path;
  }

  public String from() {
    return from;
  }

  public String to() {
    return to;
  }

  public Candidate path() {
    return path;
  }

  /** The subnet that is called. */
  public String network() {
    return path.to().address().subnet().toString();
  }

  /** Null if the call was not made, or is not over. */
  public @Nullable Answer answer() {
    return answer;
  }

  public @Nullable Reach reach() {
    Answer given = answer;
    return given == null ? null : given.reach();
  }

  public boolean connected() {
    return reach() == Reach.CONNECTED;
  }

  public boolean failed() {
    return reach() != null && !connected();
  }

  void settle(Answer given) {
    answer = given;
  }

  int fromAddress() {
    return path.from().address().address();
  }

  int toAddress() {
    return path.to().address().address();
  }
}
