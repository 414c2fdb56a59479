package muster.runtime.watch;

import java.util.HashMap;
import java.util.Map;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.message.FrameCounts;
import muster.runtime.message.Outstanding;

/**
 * A rank's word that, at one instant, it was blocked and had no other thread that could act.
 *
 * @param line the program's frame that made the call
 * @param frames by peer, for those that it has talked to
 */
public record Stall(
    String call,
    String line,
    Outstanding awaited,
    Map<Integer, FrameCounts> frames,
    Position position) {

  byte[] encode() {
    FieldWriter out = new FieldWriter().text(call).text(line);
    Position.write(out, awaited);
    position.writeTo(out).number(frames.size());
    frames.forEach((peer, counts) -> out.number(peer).wide(counts.sent()).wide(counts.received()));
    return out.toBytes();
  }

  public static Stall read(FieldReader in) {
    Stall stall =
        new Stall(
            in.text(), in.text(), Position.readOutstanding(in), new HashMap<>(), Position.read(in));
    for (int left = in.number(); left > 0; left--) {
      stall.frames.put(in.number(), new FrameCounts(in.wide(), in.wide()));
    }
    return stall;
  }
}
