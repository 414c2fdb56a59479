package muster.runtime.probe;

import java.util.ArrayList;
import java.util.List;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;

/**
 * One connection for an agent to try, between two IPv4 addresses.
 *
 * @param peer the number of the host that should answer
 * @param patienceMillis how long the network may be silent
 * @param measure whether to take latency, and the rate at which the peer can send
 */
public record Call(
    int id, int peer, int from, int to, int port, int patienceMillis, boolean measure) {
  /** How many calls one host has under way. The rest wait their turn. */
  public static final int AT_ONCE = 128;

  /** Long, because a peer that has accepted may only be short of a core. */
  public static final int GREETING_MILLIS = 10_000;

  public static Frame toFrame(List<Call> calls) {
    FieldWriter out = new FieldWriter().number(calls.size());
    for (Call call : calls) {
      out.number(call.id).number(call.peer).number(call.from).number(call.to).number(call.port);
      out.number(call.patienceMillis).flag(call.measure);
    }
    return new Frame(Frame.Kind.CALLS, Frame.HOST, out.toBytes());
  }

  static List<Call> read(Frame frame) {
    FieldReader in = frame.fields();
    List<Call> calls = new ArrayList<>();
    for (int left = in.number(); left > 0; left--) {
      calls.add(
          new Call(
              in.number(),
              in.number(),
              in.number(),
              in.number(),
              in.number(),
              in.number(),
              in.flag()));
    }
    return calls;
  }
}
