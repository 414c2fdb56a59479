package muster.runtime.data;

import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;

/** MPI's pack and unpack. Packed data is just what a message of the same items would carry. */
public final class Packing {
  private Packing() {}

  public static int size(int count, TypeMap type) {
    long bytes = type.bytes(count);
    if (bytes > Integer.MAX_VALUE) {
      throw new MpiError(Kind.COUNT, "the items take " + bytes + " bytes, more than an int counts");
    }
    return (int) bytes;
  }

  /** Returns the position after the items. */
  public static int pack(
      Region source, long at, int count, TypeMap type, Region packed, int position) {
    long bytes = source.checkRead(at, count, type);
    checkRoom(packed, position, bytes);
    packed.checkWrite(position, bytes, TypeMap.BYTE);
    source.pack(at, type, 0, bytes, packed.memory(), position);
    return Math.toIntExact(position + bytes);
  }

  public static int unpack(
      Region packed, int position, Region target, long at, int count, TypeMap type) {
    long bytes = target.checkWrite(at, count, type);
    checkRoom(packed, position, bytes);
    packed.checkRead(position, bytes, TypeMap.BYTE);
    target.unpack(packed.memory(), position, at, type, 0, bytes);
    return Math.toIntExact(position + bytes);
  }

  private static void checkRoom(Region packed, int position, long bytes) {
    if (position < 0) throw new MpiError(Kind.ARG, "the position " + position + " is negative");
    if (bytes > packed.capacity() - position) {
      throw new MpiError(
          Kind.TRUNCATE,
          "the items take "
              + bytes
              + " bytes from position "
              + position
              + ", but the packed buffer holds "
              + packed.capacity());
    }
  }
}
