package muster.runtime.file;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import muster.libc.NativeException;
import muster.libc.PosixFile;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.data.Region;
import muster.runtime.data.Staging;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/**
 * A collective write of finely interleaved views. In each round every rank is dealt one stretch of
 * the file, collects what all have for it, and writes it in one call.
 */
final class TwoPhaseWrite {
  /** What one rank packs in a round, so that its shares' offsets fit an int. */
  private static final long MOST_BYTES_A_ROUND = 256 << 20;

  private static final long LEAST_STRETCH_BYTES = 64 << 10;

  /** With more gaps than this for each byte, writing only the blocks is cheaper. */
  private static final long MOST_SPARSENESS = 64;

  private final Communicator comm;
  private final PosixFile file;
  private final View[] views;

  /** Each rank's first position, and the one after its last. */
  private final long[] ranges;

  private long start = Long.MAX_VALUE;
  private long end;
  private long total;
  private @Nullable NativeException failure;

  /** All ranks must call this. */
  TwoPhaseWrite(Communicator comm, PosixFile file, View[] views, long position, long bytes) {
    this.comm = comm;
    this.file = file;
    this.views = views;
    ranges = new long[2 * views.length];
    Movements moves = comm.movements();
    moves.allGather(
        new long[] {position, position + bytes},
        2,
        TypeMap.LONG,
        ranges,
        moves.receiving(2, TypeMap.LONG));
    for (int rank = 0; rank < views.length; rank++) {
      if (ranges[2 * rank] == ranges[2 * rank + 1]) continue;
      total += ranges[2 * rank + 1] - ranges[2 * rank];
      start = Math.min(start, views[rank].offsetOf(ranges[2 * rank]));
      end = Math.max(end, views[rank].offsetOf(ranges[2 * rank + 1] - 1) + 1);
    }
  }

  /** All ranks must call this. */
  static View[] gatherViews(Communicator comm, View own) {
    byte[] encoded = own.tile.encode();
    Movements moves = comm.movements();
    long[] facts = new long[2 * comm.size()];
    moves.allGather(
        new long[] {own.displacement, encoded.length},
        2,
        TypeMap.LONG,
        facts,
        moves.receiving(2, TypeMap.LONG));
    int[] lengths = new int[comm.size()];
    Arrays.setAll(lengths, rank -> (int) facts[2 * rank + 1]);
    int[] offsets = offsetsOf(lengths);
    byte[] all = new byte[offsets[lengths.length]];
    moves.allGather(
        encoded,
        encoded.length,
        TypeMap.BYTE,
        all,
        moves.receiving(lengths, offsets, TypeMap.BYTE));
    View[] views = new View[lengths.length];
    Arrays.setAll(
        views,
        rank ->
            new View(
                facts[2 * rank],
                TypeMap.decode(Arrays.copyOfRange(all, offsets[rank], offsets[rank + 1]))));
    return views;
  }

  private static int[] offsetsOf(int[] lengths) {
    int[] offsets = new int[lengths.length + 1];
    for (int i = 0; i < lengths.length; i++) offsets[i + 1] = Math.addExact(offsets[i], lengths[i]);
    return offsets;
  }

  /** The same on all ranks. */
  boolean isWorthwhile() {
    return total > 0 && (end - start) / total < MOST_SPARSENESS;
  }

  void run(Items items) {
    long most =
        Math.min(
            Items.PIECE_BYTES, Math.max(LEAST_STRETCH_BYTES, MOST_BYTES_A_ROUND / views.length));
    long stretch = Math.min(most, Math.ceilDiv(end - start, views.length));
    for (long from = start; from < end; from += stretch * views.length) round(items, from, stretch);
    // Gaps were written back as they had been read, so nobody may write to them before this.
    comm.movements().barrier();
    if (failure != null) throw failure;
  }

  private void round(Items items, long from, long stretch) {
    int own = comm.rank();
    long ownFrom = from + own * stretch;
    int[] given = new int[views.length];
    int[] taken = new int[views.length];
    for (int rank = 0; rank < views.length; rank++) {
      given[rank] =
          (int)
              (positionAt(own, from + (rank + 1) * stretch)
                  - positionAt(own, from + rank * stretch));
      taken[rank] = (int) (positionAt(rank, ownFrom + stretch) - positionAt(rank, ownFrom));
    }
    int[] givenAt = offsetsOf(given);
    int[] takenAt = offsetsOf(taken);
    MemorySegment out = Staging.borrow(givenAt[given.length]);
    MemorySegment in = Staging.borrow(takenAt[taken.length]);
    items.pack(positionAt(own, from) - ranges[2 * own], givenAt[given.length], out, 0);
    Movements moves = comm.movements();
    moves.allToAll(
        out,
        moves.sending(given, givenAt, TypeMap.BYTE),
        in,
        moves.receiving(taken, takenAt, TypeMap.BYTE));
    try {
      if (takenAt[taken.length] > 0 && failure == null) {
        store(ownFrom, Math.min(stretch, end - ownFrom), in, takenAt);
      }
    } catch (NativeException e) {
      failure = e;
    }
    Staging.giveBack(out);
    Staging.giveBack(in);
  }

  private void store(long from, long bytes, MemorySegment shares, int[] shareAt) {
    MemorySegment stretch = Staging.borrow(bytes);
    if (shareAt[views.length] != bytes) {
      long read = file.read(from, stretch, 0, bytes);
      stretch.asSlice(read, bytes - read).fill((byte) 0);
    }
    Region region = Region.of(stretch);
    for (int rank = 0; rank < views.length; rank++) {
      View view = views[rank];
      region.unpack(
          shares,
          shareAt[rank],
          view.displacement - from,
          view.tile,
          positionAt(rank, from),
          shareAt[rank + 1] - shareAt[rank]);
    }
    file.write(from, stretch, 0, bytes);
    Staging.giveBack(stretch);
  }

  /** Where in its view a rank's part of the write reaches an offset. */
  private long positionAt(int rank, long offset) {
    return Math.clamp(views[rank].positionOf(offset), ranges[2 * rank], ranges[2 * rank + 1]);
  }
}
