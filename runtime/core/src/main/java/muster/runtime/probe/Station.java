package muster.runtime.probe;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import muster.runtime.agent.Daemons;
import muster.runtime.control.Frame;
import muster.transport.Card;
import muster.transport.TransportKind;
import muster.transport.param.Parameters;
import muster.transport.path.LiveInterfaces;
import muster.transport.path.LivePorts;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.path.VerbsPort;
import muster.transport.tcp.PortRange;
import muster.transport.verbs.Adapters;
import org.jspecify.annotations.Nullable;

/** An agent's part in proving paths: it stands in for the host's ranks, calling and answering. */
public final class Station {
  private final Consumer<Frame> launcher;
  private final Map<Integer, Long> lastHeard = new ConcurrentHashMap<>();
  private String secret = "";
  private @Nullable Callee callee;

  public Station(Consumer<Frame> launcher) {
    this.launcher = launcher;
  }

  /** Takes a {@code STATION} or {@code CALLS} frame, and in time answers with one of its kind. */
  public void accept(Frame order) throws InterruptedException {
    if (order.kind() == Frame.Kind.STATION) open(Opening.read(order));
    else call(Call.read(order));
  }

  private void open(Opening opening) throws InterruptedException {
    secret = opening.secret();
    Parameters parameters = Parameters.of(opening.parameters());
    PathChooser chooser = new PathChooser(parameters);
    String problem = "";
    if (opening.thorough() || chooser.allows(TransportKind.TCP)) {
      try {
        callee = new Callee(opening, PortRange.of(parameters));
      } catch (IOException e) {
        problem = String.valueOf(e.getMessage());
      }
    }
    List<Nic> nics = LiveInterfaces.list();
    List<VerbsPort> ports =
        chooser.allows(TransportKind.OPENIB) ? verbsPorts(nics, parameters) : List.of();
    Card card = new Card(0, 0, 0, callee == null ? 0 : callee.port(), nics, ports);
    Health health = opening.thorough() ? Health.examine(opening.names()) : null;
    launcher.accept(new StationFacts(card, problem, health).toFrame());
  }

  private void call(List<Call> calls) {
    Queue<Call> waiting = new ConcurrentLinkedQueue<>(calls);
    Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    AtomicInteger unanswered = new AtomicInteger(calls.size());
    Runnable work =
        () -> {
          for (Call call = waiting.poll(); call != null; call = waiting.poll()) {
            answers.add(new Caller(call, secret, lastHeard).call());
            if (unanswered.decrementAndGet() == 0) launcher.accept(Answer.toFrame(answers));
          }
        };
    for (int i = 0; i < Call.AT_ONCE && !waiting.isEmpty(); i++) Daemons.start("call-out", work);
  }

  /** Frees the port for the ranks. */
  public void close() throws IOException {
    if (callee != null) callee.close();
  }

  /** Only opening an adapter shows whether a rank could. */
  private static List<VerbsPort> verbsPorts(List<Nic> nics, Parameters parameters) {
    LivePorts sysfs = new LivePorts(LivePorts.SYSFS);
    if (!sysfs.exist()) return List.of();
    Adapters adapters = new Adapters(sysfs, nics, parameters);
    adapters.close();
    return adapters.ports();
  }
}
