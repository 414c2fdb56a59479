package muster.libc;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static muster.libc.Descriptors.CLOEXEC;
import static muster.libc.Descriptors.NONBLOCK;
import static muster.libc.Downcalls.function;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Non-blocking TCP over IPv4, for one thread. A negative int is one of {@link Errno}. */
public final class Sockets {
  public static final int ANY_ADDRESS = 0;
  public static final long CLOSED = -1;

  private static final int AF_INET = 2;
  private static final int SOCK_STREAM = 1;
  private static final int SOL_SOCKET = 1;
  private static final int SO_REUSEADDR = 2;
  private static final int SO_ERROR = 4;
  private static final int SO_KEEPALIVE = 9;
  private static final int IPPROTO_IP = 0;
  private static final int IP_BIND_ADDRESS_NO_PORT = 24;
  private static final int IPPROTO_TCP = 6;
  private static final int TCP_NODELAY = 1;
  private static final int TCP_KEEPIDLE = 4;
  private static final int TCP_KEEPINTVL = 5;
  private static final int TCP_KEEPCNT = 6;
  private static final int TCP_INFO = 11;
  private static final int MOST_KEEP_ALIVES = 127;
  private static final int MSG_NOSIGNAL = 0x4000;
  private static final int BACKLOG = 4096;
  private static final int SOCKADDR_BYTES = 16;
  private static final MemorySegment SEND = function("send");
  private static final MemorySegment RECV = function("recv");

  private final Downcalls libc = new Downcalls();
  private final MemorySegment value = Arena.ofAuto().allocate(SOCKADDR_BYTES, Long.BYTES);
  private final MemorySegment info = Arena.ofAuto().allocate(TcpState.BYTES, Long.BYTES);
  private final MemorySegment valueBytes = Arena.ofAuto().allocate(JAVA_INT);

  public int open() {
    int fd = libc.call(function("socket"), AF_INET, SOCK_STREAM | NONBLOCK | CLOEXEC, 0);
    Errno.check(fd, "open a socket");
    // Accepted sockets inherit this from their listener.
    enable(fd, IPPROTO_TCP, TCP_NODELAY);
    return fd;
  }

  /** Listens on a port, or for 0 on any free one, and returns it. */
  public int listen(int fd, int address, int port) {
    // Connections of a job that has just ended must not keep its ports.
    enable(fd, SOL_SOCKET, SO_REUSEADDR);
    int result = withAddress("bind", fd, address, port);
    if (result == 0) result = libc.call(function("listen"), fd, BACKLOG, 0);
    if (result < 0) return result;
    result = readOwnAddress(fd);
    return result < 0 ? result : Short.toUnsignedInt(Short.reverseBytes(value.get(JAVA_SHORT, 2)));
  }

  public int localAddress(int fd) {
    return readOwnAddress(fd) < 0 ? ANY_ADDRESS : Integer.reverseBytes(value.get(JAVA_INT, 4));
  }

  private int readOwnAddress(int fd) {
    valueBytes.set(JAVA_INT, 0, SOCKADDR_BYTES);
    return libc.call(function("getsockname"), fd, value.address(), valueBytes.address());
  }

  public int accept(int listener) {
    return libc.call(function("accept4"), listener, 0, 0, NONBLOCK | CLOEXEC, 0);
  }

  /** Starts to connect. The socket turns writable when {@link #connectResult} is known. */
  public int connect(int fd, int fromAddress, int toAddress, int port) {
    // Without this each connection would hold a whole local port, whatever its destination.
    enable(fd, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT);
    int result = withAddress("bind", fd, fromAddress, 0);
    if (result == 0) result = withAddress("connect", fd, toAddress, port);
    return result == Errno.EINPROGRESS ? 0 : result;
  }

  public int connectResult(int fd) {
    int result = get(fd, SOL_SOCKET, SO_ERROR, value.asSlice(0, Integer.BYTES));
    return result < 0 ? result : -value.get(JAVA_INT, 0);
  }

  /**
   * Sends straight from the given memory, and returns how many bytes the kernel took. A broken
   * connection takes none; {@link #receive} reports it.
   */
  public long send(int fd, MemorySegment data, long offset, long length) {
    return Math.max(0, HotCalls.transfer(SEND, fd, data, offset, length, MSG_NOSIGNAL));
  }

  /** Receives straight into the given memory. Returns how many bytes came, or {@link #CLOSED}. */
  public long receive(int fd, MemorySegment data, long offset, long length) {
    long result = HotCalls.transfer(RECV, fd, data, offset, length, 0);
    // Linux reports a connection's error once and its end from then on, so errno is not needed.
    return result == 0 ? CLOSED : Math.max(0, result);
  }

  /** Has an idle connection probed, for {@link #state} to show; the kernel gives up very late. */
  public void keepAlive(int fd, int idleSeconds, int intervalSeconds) {
    set(fd, IPPROTO_TCP, TCP_KEEPIDLE, idleSeconds);
    set(fd, IPPROTO_TCP, TCP_KEEPINTVL, intervalSeconds);
    set(fd, IPPROTO_TCP, TCP_KEEPCNT, MOST_KEEP_ALIVES);
    enable(fd, SOL_SOCKET, SO_KEEPALIVE);
  }

  /** One that cannot be read is not established. */
  public TcpState state(int fd) {
    get(fd, IPPROTO_TCP, TCP_INFO, info.fill((byte) 0));
    return TcpState.of(info);
  }

  private int get(int fd, int level, int option, MemorySegment into) {
    valueBytes.set(JAVA_INT, 0, (int) into.byteSize());
    return libc.call(
        function("getsockopt"), fd, level, option, into.address(), valueBytes.address());
  }

  private void enable(int fd, int level, int option) {
    set(fd, level, option, 1);
  }

  private void set(int fd, int level, int option, int number) {
    value.set(JAVA_INT, 0, number);
    libc.call(function("setsockopt"), fd, level, option, value.address(), Integer.BYTES);
  }

  private int withAddress(String name, int fd, int address, int port) {
    value.fill((byte) 0);
    value.set(JAVA_SHORT, 0, (short) AF_INET);
    value.set(JAVA_SHORT, 2, Short.reverseBytes((short) port));
    value.set(JAVA_INT, 4, Integer.reverseBytes(address));
    return libc.call(function(name), fd, value.address(), SOCKADDR_BYTES);
  }
}
