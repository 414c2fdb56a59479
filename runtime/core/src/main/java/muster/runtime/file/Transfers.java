package muster.runtime.file;

import java.lang.foreign.MemorySegment;
import muster.libc.PosixFile;
import muster.runtime.data.Region;
import muster.runtime.data.Staging;

/** Moves items between one rank's memory and its view of a file. */
final class Transfers {
  private Transfers() {}

  static void write(PosixFile file, View view, long position, Items items) {
    long bytes = items.bytes();
    if (items.areNative()) {
      write(file, view, position, bytes, items.region().memory(), items.type().trueLowerBound());
      return;
    }
    MemorySegment piece = Staging.borrow(Math.min(bytes, Items.PIECE_BYTES));
    for (long done = 0; done < bytes; done += Items.PIECE_BYTES) {
      long step = Math.min(bytes - done, Items.PIECE_BYTES);
      items.pack(done, step, piece, 0);
      write(file, view, position + done, step, piece, 0);
    }
    Staging.giveBack(piece);
  }

  private static void write(
      PosixFile file, View view, long position, long bytes, MemorySegment from, long at) {
    view.tile.walk(
        position,
        bytes,
        (offset, done, length) -> file.write(view.displacement + offset, from, at + done, length));
  }

  /** Returns the bytes read, which are fewer at the end of the file. */
  static long read(PosixFile file, View view, long position, Items items) {
    long bytes = items.bytes();
    if (items.areNative()) {
      return read(
          file, view, position, bytes, items.region().memory(), items.type().trueLowerBound());
    }
    MemorySegment piece = Staging.borrow(Math.min(bytes, Items.PIECE_BYTES));
    long done = 0;
    for (long got = Items.PIECE_BYTES; done < bytes && got == Items.PIECE_BYTES; done += got) {
      got = read(file, view, position + done, Math.min(bytes - done, Items.PIECE_BYTES), piece, 0);
      got -= got % items.type().primitive().bytes();
      items.unpack(piece, done, got);
    }
    Staging.giveBack(piece);
    return done;
  }

  private static long read(
      PosixFile file, View view, long position, long bytes, MemorySegment to, long at) {
    if (view.isFine() && bytes > 0) return sieve(file, view, position, bytes, to, at);
    long[] read = {0};
    view.tile.walk(
        position,
        bytes,
        (offset, done, length) -> {
          if (read[0] == done) {
            read[0] += file.read(view.displacement + offset, to, at + done, length);
          }
        });
    return read[0];
  }

  /** Reads the gaps too, and picks the blocks out. */
  private static long sieve(
      PosixFile file, View view, long position, long bytes, MemorySegment to, long at) {
    long end = view.offsetOf(position + bytes - 1) + 1;
    MemorySegment stretch =
        Staging.borrow(Math.min(end - view.offsetOf(position), Items.PIECE_BYTES));
    Region region = Region.of(stretch);
    long done = 0;
    for (boolean more = true; more && done < bytes; ) {
      long start = view.offsetOf(position + done);
      long wanted = Math.min(end - start, Items.PIECE_BYTES);
      long got = file.read(start, stretch, 0, wanted);
      long step = view.positionOf(start + got) - position - done;
      region.pack(view.displacement - start, view.tile, position + done, step, to, at + done);
      done += step;
      more = got == wanted;
    }
    Staging.giveBack(stretch);
    return done;
  }
}
