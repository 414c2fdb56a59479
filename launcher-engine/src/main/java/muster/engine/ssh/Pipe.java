package muster.engine.ssh;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;

/**
 * Carries a channel's bytes from JSch's thread to a reader. PipedInputStream, which JSch offers,
 * wakes up to a second late and breaks when a thread that once used it ends.
 */
final class Pipe extends InputStream {
  private final int capacityBytes;
  private final Deque<byte[]> chunks = new ArrayDeque<>();
  private int readOfFirst;
  private int heldBytes;
  private boolean ended;

  Pipe(int capacityBytes) {
    this.capacityBytes = capacityBytes;
  }

  /** The writing end. It blocks while the pipe is full, and discards once either end is closed. */
  OutputStream sink() {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        put(new byte[] {(byte) value});
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (length > 0) put(Arrays.copyOfRange(bytes, offset, offset + length));
      }

      @Override
      public void close() {
        end();
      }
    };
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (length == 0) return 0;
    try {
      while (heldBytes == 0 && !ended) wait();
    } catch (InterruptedException e) {
      throw interrupted();
    }
    if (heldBytes == 0) return -1;
    byte[] first = chunks.getFirst();
    int count = Math.min(length, first.length - readOfFirst);
    System.arraycopy(first, readOfFirst, bytes, offset, count);
    readOfFirst = (readOfFirst + count) % first.length;
    if (readOfFirst == 0) chunks.removeFirst();
    heldBytes -= count;
    notifyAll();
    return count;
  }

  @Override
  public synchronized int available() {
    return heldBytes;
  }

  @Override
  public synchronized void close() {
    chunks.clear();
    heldBytes = 0;
    end();
  }

  /** Takes no more bytes, and gives the reader those that it holds. */
  synchronized void end() {
    ended = true;
    notifyAll();
  }

  private synchronized void put(byte[] chunk) throws IOException {
    try {
      while (heldBytes >= capacityBytes && !ended) wait();
    } catch (InterruptedException e) {
      throw interrupted();
    }
    if (ended) return;
    chunks.addLast(chunk);
    heldBytes += chunk.length;
    notifyAll();
  }

  static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("interrupted");
  }
}
