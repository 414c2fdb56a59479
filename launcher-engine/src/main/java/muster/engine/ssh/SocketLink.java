package muster.engine.ssh;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import jdk.net.ExtendedSocketOptions;

/** A direct TCP connection, to the first of the host's addresses that answers. */
final class SocketLink implements Link {
  private static final int BUFFER_BYTES = 32 << 10;

  private final HostSettings host;
  private final int timeoutSeconds;
  private Socket socket = new Socket(Proxy.NO_PROXY);
  private boolean closed;

  SocketLink(HostSettings host, int timeoutSeconds) {
    this.host = host;
    this.timeoutSeconds = timeoutSeconds;
  }

  @Override
  public Streams open() throws IOException {
    IOException failure = new UnknownHostException();
    for (InetAddress address : addresses()) {
      Socket attempt = nextSocket();
      try {
        attempt.connect(
            new InetSocketAddress(address, host.port()),
            Math.clamp(timeoutSeconds * 1000L, 0, Integer.MAX_VALUE));
        attempt.setTcpNoDelay(true);
        return new Streams(
            new BufferedInputStream(new QuickAcks(attempt), BUFFER_BYTES),
            attempt.getOutputStream());
      } catch (IOException e) {
        failure = e;
      }
    }
    throw Failures.ofConnect(host, failure, timeoutSeconds);
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      socket.close();
    } catch (IOException alreadyBroken) {
      // There is nothing left to release.
    }
  }

  private List<InetAddress> addresses() {
    String family = host.value("addressfamily").orElse("any");
    try {
      return Stream.of(InetAddress.getAllByName(host.hostName()))
          .filter(address -> !family.equals(address instanceof Inet4Address ? "inet6" : "inet"))
          .toList();
    } catch (UnknownHostException e) {
      return List.of();
    }
  }

  private synchronized Socket nextSocket() throws IOException {
    if (closed) throw new IOException("cancelled");
    socket.close();
    socket = new Socket(Proxy.NO_PROXY);
    return socket;
  }

  /**
   * Without a terminal sshd holds back a small packet until its last is acknowledged, and Linux
   * delays that by 40 ms. The option lapses, so it is set before each read.
   */
  private static final class QuickAcks extends FilterInputStream {
    private final Socket socket;
    private final boolean supported;

    QuickAcks(Socket socket) throws IOException {
      super(socket.getInputStream());
      this.socket = socket;
      supported = socket.supportedOptions().contains(ExtendedSocketOptions.TCP_QUICKACK);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      if (supported) socket.setOption(ExtendedSocketOptions.TCP_QUICKACK, true);
      return in.read(bytes, offset, length);
    }
  }
}
