package muster.runtime.file;

import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.data.TypeMap;

/**
 * The bytes of a file that a rank sees: those of a datatype, repeated from a displacement on. A
 * position counts only these bytes, and an offset all of the file's.
 */
final class View {
  static final View WHOLE = new View(0, TypeMap.BYTE);

  /** Blocks closer than this cost more in system calls than the gaps between them do to read. */
  private static final long FINE_SPACING_BYTES = 8 << 10;

  final long displacement;
  final TypeMap tile;
  private final Census census = new Census();

  private static final class Census implements TypeMap.StrideVisitor {
    long blocks;
    long lastStart;
    long lastEnd;
    boolean overlaps;

    @Override
    public void blocks(long offset, long position, long length, long count, long stride) {
      if (offset < lastStart || (count > 1 && stride < 0)) {
        throw new MpiError(Kind.TYPE, "the filetype's displacements must rise, from 0 or above");
      }
      overlaps |= offset < lastEnd || (count > 1 && stride < length);
      blocks += count;
      lastStart = offset + (count - 1) * stride;
      lastEnd = lastStart + length;
    }
  }

  View(long displacement, TypeMap tile) {
    if (displacement < 0) {
      throw new MpiError(Kind.ARG, "the displacement " + displacement + " is negative");
    }
    if (tile.size() > 0 && tile.extent() <= 0) {
      throw new MpiError(Kind.TYPE, "the filetype's extent must be positive");
    }
    this.displacement = displacement;
    this.tile = tile;
    tile.walkStrides(0, tile.size(), census);
    census.overlaps |= tile.trueExtent() > tile.extent();
  }

  boolean isFine() {
    return !tile.isContiguous()
        && !census.overlaps
        && tile.trueExtent() < census.blocks * FINE_SPACING_BYTES
        && tile.extent() < 2 * census.blocks * FINE_SPACING_BYTES;
  }

  boolean overlaps() {
    return census.overlaps;
  }

  long offsetOf(long position) {
    if (tile.isContiguous() || tile.size() == 0) return displacement + position;
    long[] found = {0};
    tile.walk(position, 1, (offset, _, _) -> found[0] = offset);
    return displacement + found[0];
  }

  /** How many of the bytes seen lie before an offset. */
  long positionOf(long offset) {
    if (offset <= displacement || tile.size() == 0) return 0;
    if (tile.isContiguous()) return offset - displacement;
    long low = 0;
    long high = ((offset - displacement) / tile.extent() + 1) * tile.size();
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (offsetOf(middle) < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
