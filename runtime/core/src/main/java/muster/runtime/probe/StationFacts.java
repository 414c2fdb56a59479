package muster.runtime.probe;

import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;
import muster.transport.Card;
import org.jspecify.annotations.Nullable;

/**
 * What an open station says of its host.
 *
 * @param card as a rank there would write it; its port is 0 if nothing listens
 * @param listenProblem why no port could be had, or empty
 */
public record StationFacts(Card card, String listenProblem, @Nullable Health health) {
  public static StationFacts read(Frame frame) {
    FieldReader in = frame.fields();
    return new StationFacts(Card.decode(in.bytes()), in.text(), in.flag() ? Health.read(in) : null);
  }

  Frame toFrame() {
    FieldWriter out = new FieldWriter().bytes(card.encode()).text(listenProblem);
    out.flag(health != null);
    if (health != null) health.write(out);
    return new Frame(Frame.Kind.STATION, Frame.HOST, out.toBytes());
  }
}
