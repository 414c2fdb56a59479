package muster.runtime.data;

import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import muster.libc.Copier;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A user's array or buffer as bytes in this machine's order. A buffer counts from index 0 to its
 * capacity, whatever its position and limit.
 *
 * <p>Most are used where they lie. A boolean array has no byte view and a typed buffer may be in
 * the other byte order, so those two are worked on in a copy.
 */
public final class Region {
  /** Stands for a null buffer, which is enough for a count of 0. */
  public static final Region NONE =
      new Region(new Object(), ElementType.BYTE, MemorySegment.ofArray(new byte[0]), false);

  private final Object user;
  private final ElementType held;
  private final MemorySegment segment;
  private final boolean copied;
  private final long capacity;
  private final boolean readOnly;
  private final @Nullable Object heapBase;
  private final @Nullable MemorySegment usersSegment;
  private @Nullable Region unconfined;
  private @Nullable Mover packer;
  private @Nullable Mover unpacker;

  private Region(Object user, ElementType held, MemorySegment segment, boolean copied) {
    this.user = user;
    this.held = held;
    this.segment = segment;
    this.copied = copied;
    capacity = user instanceof boolean[] flags ? flags.length : segment.byteSize();
    readOnly = segment.isReadOnly();
    usersSegment = user instanceof MemorySegment memory ? memory : null;
    heapBase = segment.heapBase().orElse(null);
  }

  /** Makes a new one: {@link Regions} remembers them. */
  public static Region of(Object user) {
    if (user instanceof MemorySegment memory) return inPlace(memory, ElementType.BYTE, memory);
    if (user instanceof Buffer buffer) return ofBuffer(buffer);
    if (user instanceof double[] a) return inPlace(a, ElementType.DOUBLE, MemorySegment.ofArray(a));
    if (user instanceof int[] a) return inPlace(a, ElementType.INT, MemorySegment.ofArray(a));
    if (user instanceof byte[] a) return inPlace(a, ElementType.BYTE, MemorySegment.ofArray(a));
    if (user instanceof long[] a) return inPlace(a, ElementType.LONG, MemorySegment.ofArray(a));
    if (user instanceof float[] a) return inPlace(a, ElementType.FLOAT, MemorySegment.ofArray(a));
    if (user instanceof char[] a) return inPlace(a, ElementType.CHAR, MemorySegment.ofArray(a));
    if (user instanceof short[] a) return inPlace(a, ElementType.SHORT, MemorySegment.ofArray(a));
    if (user instanceof boolean[]) return new Region(user, ElementType.BOOLEAN, NONE.segment, true);
    throw new MpiError(
        Kind.BUFFER,
        user.getClass().getSimpleName()
            + " cannot be a buffer: use a one-dimensional array of primitives,"
            + " a java.nio buffer or a MemorySegment");
  }

  private static Region inPlace(Object user, ElementType held, MemorySegment segment) {
    return new Region(user, held, segment, false);
  }

  private static Region ofBuffer(Buffer buffer) {
    if (buffer instanceof DoubleBuffer b) return ofBuffer(b, ElementType.DOUBLE, b.order());
    if (buffer instanceof IntBuffer b) return ofBuffer(b, ElementType.INT, b.order());
    if (buffer instanceof LongBuffer b) return ofBuffer(b, ElementType.LONG, b.order());
    if (buffer instanceof FloatBuffer b) return ofBuffer(b, ElementType.FLOAT, b.order());
    if (buffer instanceof CharBuffer b) return ofBuffer(b, ElementType.CHAR, b.order());
    if (buffer instanceof ShortBuffer b) return ofBuffer(b, ElementType.SHORT, b.order());
    // Slicing resets a ByteBuffer's order, so that says nothing of the bytes in it.
    return ofBuffer((ByteBuffer) buffer, ElementType.BYTE, ByteOrder.nativeOrder());
  }

  private static Region ofBuffer(Buffer buffer, ElementType held, ByteOrder order) {
    try {
      MemorySegment whole = MemorySegment.ofBuffer(buffer.duplicate().clear());
      return new Region(buffer, held, whole, !order.equals(ByteOrder.nativeOrder()));
    } catch (IllegalArgumentException | UnsupportedOperationException e) {
      throw new MpiError(
          Kind.BUFFER, "a buffer that wraps a String cannot be sent: use toCharArray()");
    }
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isOf(Object candidate) {
    return user == candidate;
  }

  /** The buffer's own bytes, for use where {@link #isDirect} allows. */
  public MemorySegment memory() {
    return segment;
  }

  /** The same bytes, which any thread may move even if their arena is confined to this one. */
  @SuppressWarnings("restricted")
  public Region forAnyThread() {
    if (!segment.isNative()) return this;
    Region region = unconfined;
    if (region == null) {
      region = this;
      if (!segment.isAccessibleBy(Stranger.THREAD)) {
        MemorySegment open = MemorySegment.ofAddress(segment.address()).reinterpret(capacity);
        region = new Region(user, held, readOnly ? open.asReadOnly() : open, copied);
      }
      unconfined = region;
    }
    return region;
  }

  private static final class Stranger {
    static final Thread THREAD = new Thread("muster-never-started");
  }

  public long capacity() {
    return capacity;
  }

  /** The type of its elements: BYTE for a buffer that may hold any. */
  public ElementType held() {
    return held;
  }

  /**
   * Whether the items lie in {@link #memory} as a message has them, from their true lower bound.
   */
  public boolean isDirect(long count, TypeMap type) {
    return !copied && (type.isContiguous() || type.isOneBlock(count));
  }

  /**
   * Checks that it holds such items from a byte offset on, and returns their bytes in a message.
   */
  public long checkRead(long at, long count, TypeMap type) {
    long bytes = type.bytes(count);
    boolean fits =
        type.isContiguous()
            ? at >= 0 && bytes <= capacity - at
            : bytes > 0 && at + type.lowest(count) >= 0 && type.highest(count) <= capacity - at;
    if (!accepts(type) || (!fits && bytes > 0)) throw misfit(at, count, type);
    if (usersSegment != null) checkAccess(usersSegment);
    return bytes;
  }

  public long checkWrite(long at, long count, TypeMap type) {
    if (readOnly) throw new MpiError(Kind.BUFFER, "the receiving buffer is read-only");
    return checkRead(at, count, type);
  }

  private boolean accepts(TypeMap type) {
    ElementType wanted = type.primitive();
    return held == wanted
        || held == ElementType.BYTE
        || (wanted == ElementType.BYTE && !copied)
        || type.size() == 0;
  }

  private static void checkAccess(MemorySegment memory) {
    if (!memory.scope().isAlive()) {
      throw new MpiError(Kind.BUFFER, "the buffer's arena has been closed");
    }
    if (!memory.isAccessibleBy(Thread.currentThread())) {
      throw new MpiError(Kind.BUFFER, "the buffer's arena is confined to another thread");
    }
  }

  /** Packs some bytes of the checked items at an offset, after skipping some. */
  public void pack(long at, TypeMap type, long skip, long bytes, MemorySegment to, long toAt) {
    if (bytes == 0) return;
    if (!copied && type.isContiguous()) {
      Copier.copy(segment, at + skip, to, toAt, bytes);
      return;
    }
    Mover mover = packer;
    if (mover == null) packer = mover = mover(true);
    move(mover, at, type, skip, bytes, to, toAt, true);
  }

  /** The reverse of {@link #pack}. */
  public void unpack(
      MemorySegment from, long fromAt, long at, TypeMap type, long skip, long bytes) {
    if (bytes == 0) return;
    if (!copied && type.isContiguous()) {
      Copier.copy(from, fromAt, segment, at + skip, bytes);
      return;
    }
    Mover mover = unpacker;
    if (mover == null) unpacker = mover = mover(false);
    move(mover, at, type, skip, bytes, from, fromAt, false);
  }

  private Mover mover(boolean packing) {
    if (user instanceof boolean[]) return new Mover(segment, user, 0, packing);
    return new Mover(segment, heapBase, copied ? held.bytes() : 0, packing);
  }

  /** A mover knows only native memory, so packed bytes on the heap pass through some. */
  private static void move(
      Mover mover,
      long at,
      TypeMap type,
      long skip,
      long bytes,
      MemorySegment packed,
      long packedAt,
      boolean packing) {
    Objects.checkFromIndexSize(packedAt, bytes, packed.byteSize());
    if (packed.isNative()) {
      try {
        type.walk(at, skip, bytes, packed.address() + packedAt, mover);
      } finally {
        Reference.reachabilityFence(packed);
      }
      return;
    }
    MemorySegment piece = Staging.borrow(Staging.PIECE_BYTES);
    for (long done = 0; done < bytes; done += Staging.PIECE_BYTES) {
      long step = Math.min(bytes - done, Staging.PIECE_BYTES);
      if (!packing) Copier.copy(packed, packedAt + done, piece, 0, step);
      type.walk(at, skip + done, step, piece.address(), mover);
      if (packing) Copier.copy(piece, 0, packed, packedAt + done, step);
    }
    Staging.giveBack(piece);
  }

  /** Whether some bytes from an offset of this one may also be some of the other's. */
  public boolean overlaps(long at, long bytes, Region other, long otherAt, long otherBytes) {
    if (user instanceof boolean[] ? !other.isOf(user) : !isSameStore(other)) return false;
    long start = segment.address() + at;
    long otherStart = other.segment.address() + otherAt;
    return start < otherStart + otherBytes && otherStart < start + bytes;
  }

  private MpiError misfit(long at, long count, TypeMap type) {
    if (isOf(NONE.user)) return new MpiError(Kind.BUFFER, "the buffer is null");
    if (!accepts(type)) {
      return new MpiError(
          Kind.TYPE, "the datatype is " + type + ", but the buffer holds elements of MPI." + held);
    }
    int unit = type.primitive().bytes();
    long lowest = at + type.lowest(count);
    if (lowest < 0) {
      return new MpiError(
          Kind.BUFFER,
          "the data would begin at index " + Math.floorDiv(lowest, unit) + " of the buffer");
    }
    return new MpiError(
        Kind.COUNT,
        "the call needs "
            + Math.ceilDiv(at + type.highest(count), unit)
            + " elements, but the buffer holds "
            + capacity / unit);
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isSameStore(Region other) {
    return heapBase == other.heapBase;
  }
}
