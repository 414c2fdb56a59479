package muster.engine.launch;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.plan.Plan;
import muster.engine.run.RankChoice;
import muster.engine.run.RunRecord;
import muster.runtime.agent.DebugRelay;
import muster.runtime.control.Frame;
import muster.transport.param.Catalog;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;

/** The ports on this computer at which ranks wait for a debugger, wherever they run. */
final class Debuggers {
  private final Map<Integer, DebugRelay> relays = new HashMap<>();

  static List<Integer> ranksOf(Plan plan) {
    String chosen = plan.job().parameters().getOrDefault(Catalog.DEBUG_RANKS.name(), "");
    try {
      return chosen.isBlank() ? List.of() : List.copyOf(RankChoice.parse(chosen, plan));
    } catch (IllegalArgumentException e) {
      throw FindingException.error(
          "bad-parameter",
          Catalog.DEBUG_RANKS.name() + ": " + e.getMessage(),
          "name ranks or hosts of the job, as in 0,2-3");
    }
  }

  /** Returns why it cannot, if it cannot. */
  List<Finding> open(RunRecord record, Consumer<Frame> toHosts) {
    for (int rank : ranksOf(record.plan())) {
      try {
        int first =
            (int) Parameters.of(record.plan().job().parameters()).number(Catalog.DEBUG_PORT);
        DebugRelay relay = new DebugRelay(first == 0 ? 0 : first + relays.size(), rank, toHosts);
        relays.put(rank, relay);
        record.add(
            Finding.note(
                "debugger",
                "rank " + rank + " waits for a debugger",
                "attach one to 127.0.0.1:" + relay.port()));
      } catch (IOException | IllegalArgumentException | ParameterException e) {
        String message =
            "no port can be opened for the debugger of rank " + rank + ": " + e.getMessage();
        return List.of(
            Finding.error("debugger", message, "--mca " + Catalog.DEBUG_PORT.name() + " 0"));
      }
    }
    return List.of();
  }

  void deliver(Frame frame) {
    DebugRelay relay = relays.get(frame.rank());
    if (relay != null) relay.deliver(frame);
  }

  void close() {
    for (DebugRelay relay : relays.values()) {
      try {
        relay.close();
      } catch (IOException e) {
        // The job is over, and nothing more is read from it.
      }
    }
  }
}
