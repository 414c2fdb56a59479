package muster.transport.tcp;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import muster.libc.Copier;
import muster.libc.PollSet;
import muster.libc.RawMemory;
import muster.libc.Sockets;
import muster.transport.FrameReader;
import muster.transport.Link;
import muster.transport.TransportException;
import muster.transport.TransportKind;

/**
 * One connection. On the wire a frame is its length, word 0 and word 1, little-endian, and then its
 * payload. A short frame is copied, so that it takes one system call; a long one moves straight
 * between the socket and the user's memory. A guest that leaves sends a last header, of length -1.
 */
final class TcpLink implements Link {
  /** Up to about here, a copy costs less than a system call of its own for the header. */
  static final long OUTGOING_BYTES = 68 << 10;

  static final long STAGING_BYTES = 16 << 10;
  static final int NOT_CONNECTED = -1;

  private static final long GOODBYE = -1;
  private static final long WORD0 = 8;
  private static final long WORD1 = 16;
  private static final long HEADER_BYTES = 24;

  /** The garbage collector waits for a call on heap memory, so each is kept short. */
  private static final long MOST_BYTES_A_CALL = 1 << 20;

  private final int peer;
  private final Roster roster;
  private final Sockets sockets;
  private final FrameReader reader;
  private final long eagerLimit;
  private final MemorySegment outgoing;
  private final MemorySegment incoming = Arena.ofAuto().allocate(STAGING_BYTES, Long.BYTES);
  private int fd = NOT_CONNECTED;
  private String networkInterface = "";
  private long headerBytesSent;
  private boolean full;
  private boolean parting;
  private boolean saidGoodbye;
  private boolean parted;
  private long readAt;
  private long filledTo;

  /** The outgoing buffer holds nothing between calls, so all links share one. */
  TcpLink(
      int peer,
      Roster roster,
      Sockets sockets,
      MemorySegment outgoing,
      FrameReader reader,
      long eagerLimit) {
    this.peer = peer;
    this.roster = roster;
    this.sockets = sockets;
    this.outgoing = outgoing;
    this.reader = reader;
    this.eagerLimit = eagerLimit;
  }

  void connected(int socket, String localInterface) {
    networkInterface = localInterface;
    fd = socket;
  }

  int peer() {
    return peer;
  }

  int fd() {
    return fd;
  }

  int awaitedEvents() {
    return full ? PollSet.READABLE | PollSet.WRITABLE : PollSet.READABLE;
  }

  @Override
  public Way way() {
    return new Way(TransportKind.TCP, networkInterface);
  }

  @Override
  public long eagerLimit() {
    return eagerLimit;
  }

  /** A frame counts as refused until its whole header is out; the same frame is then retried. */
  @Override
  public long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
    if (parting) return length;
    if (fd == NOT_CONNECTED) return REFUSED;
    long start = outgoing.address();
    RawMemory.set(start, length);
    RawMemory.set(start + WORD0, word0);
    RawMemory.set(start + WORD1, word1);
    long staged = length <= outgoing.byteSize() - HEADER_BYTES ? length : 0;
    Copier.copy(payload, offset, RawMemory.ALL, start + HEADER_BYTES, staged);
    headerBytesSent += send(outgoing, headerBytesSent, HEADER_BYTES + staged - headerBytesSent);
    if (headerBytesSent < HEADER_BYTES) return REFUSED;
    long taken = headerBytesSent - HEADER_BYTES;
    headerBytesSent = 0;
    return staged == length ? taken : resume(payload, offset, length);
  }

  @Override
  public long resume(MemorySegment payload, long offset, long length) {
    return parting ? length : send(payload, offset, Math.min(length, MOST_BYTES_A_CALL));
  }

  /**
   * Between frames, goes on with saying goodbye. Later frames are dropped, and the link has parted
   * once the other end has closed: to close first could lose what it has not read.
   */
  void part() {
    parting = true;
    if (fd == NOT_CONNECTED) parted = true;
    if (parted || saidGoodbye) return;
    RawMemory.set(outgoing.address(), GOODBYE);
    RawMemory.set(outgoing.address() + WORD0, 0);
    RawMemory.set(outgoing.address() + WORD1, 0);
    headerBytesSent += send(outgoing, headerBytesSent, HEADER_BYTES - headerBytesSent);
    saidGoodbye = headerBytesSent == HEADER_BYTES;
  }

  boolean hasParted() {
    return parted;
  }

  private long send(MemorySegment data, long offset, long length) {
    long sent = sockets.send(fd, data, offset, length);
    full = sent < length;
    return sent;
  }

  /** Reads towards the end of the next frame, and returns whether anything had arrived. */
  boolean poll() {
    if (reader.remaining() > 0 && readAt == filledTo) {
      long bytes = Math.min(reader.remaining(), MOST_BYTES_A_CALL);
      long received = receive(reader.target(), reader.offset(), bytes);
      if (received > 0) reader.advance(received);
      return received > 0;
    }
    if (filledTo - readAt < HEADER_BYTES) {
      if (!fill()) return false;
      if (filledTo < HEADER_BYTES) return true;
    }
    long header = incoming.address() + readAt;
    long length = RawMemory.get(header);
    if (length == GOODBYE) {
      parting = true;
      parted = true;
      readAt = filledTo;
      return true;
    }
    long bytes = Math.min(length, filledTo - readAt - HEADER_BYTES);
    readAt += HEADER_BYTES + bytes;
    reader.begin(RawMemory.get(header + WORD0), RawMemory.get(header + WORD1), length);
    reader.copyFrom(RawMemory.ALL, header + HEADER_BYTES, bytes);
    return true;
  }

  private boolean fill() {
    if (readAt > 0) {
      filledTo -= readAt;
      Copier.copy(incoming, readAt, incoming, 0, filledTo);
      readAt = 0;
    }
    long received = receive(incoming, filledTo, STAGING_BYTES - filledTo);
    filledTo += received;
    return received > 0;
  }

  /** Whether a frame has been read from the socket and not yet delivered. */
  boolean hasBufferedFrame() {
    return filledTo - readAt >= HEADER_BYTES;
  }

  private long receive(MemorySegment data, long offset, long length) {
    long result = sockets.receive(fd, data, offset, length);
    if (result != Sockets.CLOSED) return result;
    if (!parting) {
      throw TransportException.peerLost(
          roster.nameOf(peer), roster.hostOf(peer), "the connection has ended");
    }
    parted = true;
    return 0;
  }
}
