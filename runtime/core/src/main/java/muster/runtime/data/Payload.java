package muster.runtime.data;

import java.lang.foreign.MemorySegment;

/**
 * Some items of a buffer as the bytes of a message. Those are the buffer's own bytes where the type
 * allows, and otherwise a packed copy. One payload serves call after call.
 */
public final class Payload {
  private Region region = Region.NONE;
  private TypeMap type = TypeMap.BYTE;
  private long origin;
  private MemorySegment memory = MemorySegment.NULL;
  private long offset;
  private long bytes;
  private boolean staged;

  /** Bytes to read. {@link #release} should follow. */
  public Payload read(Region source, long at, long count, TypeMap items) {
    open(source, at, items, source.checkRead(at, count, items), source.isDirect(count, items));
    return fill();
  }

  /** As {@link #read}, but always a copy, so the buffer may change meanwhile. */
  public Payload snapshot(Region source, long at, long count, TypeMap items) {
    open(source, at, items, source.checkRead(at, count, items), false);
    return fill();
  }

  /** Room to write to, holding anything. {@link #commit} must follow. */
  public Payload write(Region target, long at, long count, TypeMap items) {
    open(target, at, items, target.checkWrite(at, count, items), target.isDirect(count, items));
    return this;
  }

  /** Bytes to read and then write. {@link #commit} must follow. */
  public Payload update(Region target, long at, long count, TypeMap items) {
    return write(target, at, count, items).fill();
  }

  private void open(Region of, long at, TypeMap items, long length, boolean direct) {
    if (staged) release();
    region = of;
    type = items;
    origin = at;
    bytes = length;
    staged = !direct && length > 0;
    memory = staged ? Staging.borrow(length) : of.memory();
    offset = staged || length == 0 ? 0 : at + items.trueLowerBound();
  }

  private Payload fill() {
    if (staged) region.pack(origin, type, 0, bytes, memory, 0);
    return this;
  }

  public MemorySegment memory() {
    return memory;
  }

  /** Where in the memory the bytes begin. */
  public long offset() {
    return offset;
  }

  public long bytes() {
    return bytes;
  }

  public boolean isCopy() {
    return staged;
  }

  /** Makes the first bytes visible in the buffer, and releases the payload. */
  public void commit(long written) {
    if (staged) region.unpack(memory, 0, origin, type, 0, written);
    release();
  }

  /** Lets go of the buffer and of any copy, which nothing may use from now on. */
  public void release() {
    if (staged) Staging.giveBack(memory);
    staged = false;
    region = Region.NONE;
    memory = MemorySegment.NULL;
  }
}
