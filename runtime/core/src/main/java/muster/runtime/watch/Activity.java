package muster.runtime.watch;

import java.util.ArrayList;
import java.util.List;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;

/**
 * What a rank is doing, and has done since MPI.Init.
 *
 * @param call the MPI call in which it waits, or empty while it computes
 * @param peer the rank that it waits for, or -1 for any
 * @param sent only the peers to which it has sent more since its last report
 */
public record Activity(
    String call,
    int peer,
    long elapsedMillis,
    long waitedMillis,
    long cpuMillis,
    long heapBytes,
    List<Sent> sent) {

  /** All that has gone to one peer. The interface is empty for sm and self. */
  public record Sent(
      int to, String transport, String networkInterface, long bytes, long messages) {}

  byte[] encode() {
    FieldWriter out = new FieldWriter().text(call).number(peer);
    out.wide(elapsedMillis).wide(waitedMillis).wide(cpuMillis).wide(heapBytes).number(sent.size());
    for (Sent each : sent) {
      out.number(each.to)
          .text(each.transport)
          .text(each.networkInterface)
          .wide(each.bytes)
          .wide(each.messages);
    }
    return out.toBytes();
  }

  public static Activity read(FieldReader in) {
    Activity activity =
        new Activity(
            in.text(), in.number(), in.wide(), in.wide(), in.wide(), in.wide(), new ArrayList<>());
    for (int left = in.number(); left > 0; left--) {
      activity.sent.add(new Sent(in.number(), in.text(), in.text(), in.wide(), in.wide()));
    }
    return activity;
  }
}
