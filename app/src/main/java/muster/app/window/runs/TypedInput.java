package muster.app.window.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/** Rank 0's standard input. Unlike a pipe it never blocks the writer, which is the UI thread. */
final class TypedInput extends InputStream {
  private final Deque<ByteBuffer> lines = new ArrayDeque<>();
  private boolean ended;

  synchronized void send(String line) {
    if (!ended) lines.add(ByteBuffer.wrap((line + "\n").getBytes(UTF_8)));
    notifyAll();
  }

  /** What was sent can still be read; then the input ends. */
  @Override
  public synchronized void close() {
    ended = true;
    notifyAll();
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) return 0;
    try {
      while (lines.isEmpty() && !ended) wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    ByteBuffer line = lines.peek();
    if (line == null) return -1;
    int count = Math.min(length, line.remaining());
    line.get(into, offset, count);
    if (!line.hasRemaining()) lines.remove();
    return count;
  }
}
