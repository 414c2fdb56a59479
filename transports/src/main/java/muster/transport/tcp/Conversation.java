package muster.transport.tcp;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import muster.libc.Descriptors;
import muster.libc.Sockets;
import muster.transport.TransportException;
import org.jspecify.annotations.Nullable;

/** A proven connection at a {@link Gate}, over which the two ends trade notes in turns. */
public final class Conversation {
  private final Sockets sockets = new Sockets();
  private final int fd;
  private MemorySegment outgoing = MemorySegment.NULL;
  private byte[] incoming = {};
  private boolean hasLength;
  private long sent;
  private long received;

  Conversation(int fd) {
    this.fd = fd;
  }

  /** Starts a turn, in which each end gives one note. */
  public void give(byte[] note) {
    ByteBuffer framed = ByteBuffer.allocate(Integer.BYTES + note.length);
    outgoing = MemorySegment.ofArray(framed.putInt(note.length).put(note).array());
    incoming = new byte[Integer.BYTES];
    hasLength = false;
    sent = 0;
    received = 0;
  }

  /** Never blocks. Returns the other end's note once the turn is over. */
  public byte @Nullable [] poll() {
    long unsent = outgoing.byteSize() - sent;
    if (unsent > 0) sent += sockets.send(fd, outgoing, sent, unsent);
    if (!hasLength && fill()) {
      incoming = new byte[ByteBuffer.wrap(incoming).getInt()];
      hasLength = true;
      received = 0;
    }
    return hasLength && fill() && sent == outgoing.byteSize() ? incoming : null;
  }

  private boolean fill() {
    if (received == incoming.length) return true;
    long count =
        sockets.receive(fd, MemorySegment.ofArray(incoming), received, incoming.length - received);
    if (count == Sockets.CLOSED) {
      throw new TransportException(TransportException.PEER_LOST, "the other side hung up", "");
    }
    received += count;
    return received == incoming.length;
  }

  public void close() {
    new Descriptors().close(fd);
  }
}
