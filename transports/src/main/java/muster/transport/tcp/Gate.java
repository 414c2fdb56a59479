package muster.transport.tcp;

import java.util.ArrayList;
import java.util.List;
import muster.libc.Descriptors;
import muster.libc.Sockets;
import muster.transport.tcp.Handshake.State;
import org.jspecify.annotations.Nullable;

/**
 * A socket at which anyone who knows its key may call. Callers wait in the kernel's queue until the
 * owner asks for one.
 */
public final class Gate {
  static final int KEEPER = 0;
  static final int CALLER = 1;

  /** Beyond so many callers that have proved nothing, the oldest is dropped. */
  private static final int MOST_STRANGERS = 64;

  private final ListeningPort port;
  private final Credentials credentials;
  private final Sockets sockets = new Sockets();
  private final Descriptors descriptors = new Descriptors();
  private final List<Handshake> callers = new ArrayList<>();
  private boolean closed;

  /** Either end of a call, whose peer numbers are the two above. */
  record Key(long ownId, String key) implements Credentials {
    @Override
    public long idOf(int peer) {
      return peer;
    }

    @Override
    public int peerWith(long id) {
      return id == CALLER ? CALLER : -1;
    }

    @Override
    public String secretWith(int peer) {
      return key;
    }
  }

  public Gate(ListeningPort port, String key) {
    this.port = port;
    credentials = new Key(KEEPER, key);
  }

  public int number() {
    return port.number();
  }

  /** Never blocks. Returns a caller that has proved the key, if there is one. */
  public synchronized @Nullable Conversation poll() {
    if (closed) return null;
    for (Handshake caller : List.copyOf(callers)) {
      if (caller.state() != State.PROVEN) caller.advance();
      if (caller.state() == State.PROVEN) caller.choose(true);
      if (caller.state() == State.FAILED) drop(caller);
      if (caller.state() == State.CHOSEN) {
        callers.remove(caller);
        return new Conversation(caller.fd());
      }
    }
    // One at a time, so that a crowd of true callers waits in the queue and is never dropped.
    int fd = sockets.accept(port.fd());
    if (fd >= 0) callers.add(new Handshake(credentials, sockets, fd, -1));
    if (callers.size() > MOST_STRANGERS) drop(callers.getFirst());
    return null;
  }

  public synchronized boolean isClosed() {
    return closed;
  }

  public synchronized void close() {
    if (closed) return;
    closed = true;
    while (!callers.isEmpty()) drop(callers.getFirst());
    descriptors.close(port.fd());
  }

  private void drop(Handshake caller) {
    callers.remove(caller);
    descriptors.close(caller.fd());
  }
}
