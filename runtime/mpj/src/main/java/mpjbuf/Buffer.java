package mpjbuf;

import java.util.Arrays;

/** Packed data, for {@code Comm.Pack} and messages of {@code MPI.PACKED}. It grows as needed. */
public class Buffer {
  /** Packed data has no sections. */
  public static final int SECTION_OVERHEAD = 0;

  private byte[] bytes;

  public Buffer(int capacity) {
    bytes = new byte[capacity];
  }

  /** The raw buffer and the offset only ever served MPJ Express's devices. */
  public Buffer(RawBuffer raw, int offset, int capacity) {
    this(Math.min(capacity, raw.capacity()));
  }

  /** The data, in an array of at least this length. */
  public byte[] bytes(int length) {
    if (length > bytes.length) bytes = Arrays.copyOf(bytes, Math.max(length, 2 * bytes.length));
    return bytes;
  }

  /** The data can always be read, so this changes nothing. */
  public void commit() throws BufferException {}

  public void clear() throws BufferException {
    Arrays.fill(bytes, (byte) 0);
  }

  public void free() {
    bytes = new byte[0];
  }
}
