package muster.runtime.probe;

import java.util.List;
import java.util.Map;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;

/**
 * Tells an agent to open its {@link Station}.
 *
 * @param host the number by which callers ask for this host
 * @param thorough for a probe: listen even with TCP off, and report the host's {@link Health}
 * @param names other hosts' names to look up
 */
public record Opening(
    int host, String secret, Map<String, String> parameters, boolean thorough, List<String> names) {
  static Opening read(Frame frame) {
    FieldReader in = frame.fields();
    return new Opening(in.number(), in.text(), in.pairs(), in.flag(), in.texts());
  }

  public Frame toFrame() {
    FieldWriter out = new FieldWriter().number(host).text(secret).pairs(parameters);
    return new Frame(Frame.Kind.STATION, Frame.HOST, out.flag(thorough).texts(names).toBytes());
  }

  @Override
  public String toString() {
    return "the opening of host " + host;
  }
}
