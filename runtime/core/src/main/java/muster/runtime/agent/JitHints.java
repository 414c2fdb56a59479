package muster.runtime.agent;

import java.util.ArrayList;
import java.util.List;

/**
 * JVM options that get the runtime's own code compiled soon. Left alone, the JIT copies the whole
 * message path into each of its callers, which takes a rank's core for seconds. The program's code
 * is compiled as ever.
 */
final class JitHints {
  /** Each of these is compiled once, and called. */
  static final List<String> BOUNDARIES =
      List.of(
          "muster.libc.Copier::copy",
          "muster.libc.HotCalls::*",
          "muster.libc.RawMemory::*",
          "muster.runtime.collective.Collectives::*",
          "muster.runtime.collective.Exchange::start",
          "muster.runtime.collective.Immediate::await",
          "muster.runtime.comm.Blocks::check",
          "muster.runtime.comm.Movements::*",
          "muster.runtime.comm.PointToPoint::receive",
          "muster.runtime.comm.PointToPoint::send",
          "muster.runtime.comm.Reductions::*",
          "muster.runtime.data.Reducer::combine",
          "muster.runtime.message.Idler::idle",
          "muster.runtime.message.Inbox::on*",
          "muster.runtime.message.Inbox::pair",
          "muster.runtime.message.Messenger::await",
          "muster.runtime.message.Messenger::post",
          "muster.runtime.message.Messenger::progress",
          "muster.runtime.message.Messenger::receive",
          "muster.runtime.message.Messenger::send",
          "muster.runtime.message.Outbox::write");

  private JitHints() {}

  static List<String> options() {
    List<String> options = new ArrayList<>(List.of("-XX:CompileCommand=quiet"));
    for (String method : BOUNDARIES) options.add("-XX:CompileCommand=dontinline," + method);
    options.add("-XX:CompileCommand=CompileThresholdScaling,muster.*::*,0.2");
    return options;
  }
}
