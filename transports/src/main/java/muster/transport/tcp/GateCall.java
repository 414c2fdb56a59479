package muster.transport.tcp;

import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import muster.libc.Descriptors;
import muster.libc.PollSet;
import muster.libc.Sockets;
import muster.transport.Member;
import muster.transport.param.Catalog;
import muster.transport.path.Route.Candidate;
import muster.transport.tcp.Handshake.State;
import org.jspecify.annotations.Nullable;

/** A call at a {@link Gate}. Once connected, it waits for as long as the gate stays open. */
public final class GateCall {
  private final Sockets sockets = new Sockets();
  private final PollSet ready = new PollSet();
  private final Credentials credentials;
  private final Dial dial;
  private final long connectSeconds;
  private Handshake handshake;
  private long startNanos;

  public GateCall(Member member, String host, int port, List<Candidate> paths, String key) {
    credentials = new Gate.Key(Gate.CALLER, key);
    dial = new Dial(member.host(), host, Gate.KEEPER, port, paths, Set.of());
    connectSeconds = member.parameters().number(Catalog.TCP_CONNECT_TIMEOUT);
    handshake = connect();
  }

  /** Never blocks. Throws a TransportException once every path has failed. */
  public @Nullable Conversation poll() {
    while (isUnderWay() && isReady()) handshake.advance();
    if (handshake.state() == State.CHOSEN) return new Conversation(handshake.fd());
    if (handshake.state() == State.CONNECTING
        && System.nanoTime() - startNanos > TimeUnit.SECONDS.toNanos(connectSeconds)) {
      handshake.fail("no answer in " + connectSeconds + " s");
    }
    if (isUnderWay()) return null;
    new Descriptors().close(handshake.fd());
    if (!dial.moveOn(handshake.failure())) throw dial.unreachable();
    handshake = connect();
    return null;
  }

  private boolean isUnderWay() {
    State state = handshake.state();
    return state != State.CHOSEN && state != State.FAILED && state != State.DECLINED;
  }

  private boolean isReady() {
    ready.clear();
    ready.add(handshake.fd(), handshake.awaitedEvent());
    ready.await(0);
    return ready.isReady(0);
  }

  private Handshake connect() {
    startNanos = System.nanoTime();
    return dial.connect(credentials, sockets);
  }
}
