package muster.runtime.file;

import java.util.Locale;
import muster.libc.NativeException;
import muster.libc.PosixFile;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.comm.Receipt;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.group.ProcessGroup;
import org.jspecify.annotations.Nullable;

/**
 * A rank's view of an open file, its pointers, and reading and writing through them. Offsets count
 * the view's elementary items.
 */
public final class ParallelFile {
  /** As a displacement: where the shared pointer is. */
  public static final int CURRENT = -54_278_278;

  /** Where a read or a write begins. */
  public enum From {
    OFFSET,
    OWN_POINTER,
    SHARED_POINTER,
    /** At the shared pointer, each rank after those below it. All ranks must call. */
    RANK_ORDER
  }

  /** What a seek counts from. */
  public enum Whence {
    START,
    POINTER,
    END
  }

  private final OpenFile file;
  private final Communicator comm;
  private final SharedPointer shared;
  private View view = View.WHOLE;

  /** Every rank's view, if collective writes are to be gathered. */
  private View @Nullable [] views;

  private long unit = 1;
  private boolean bigEndian;
  private boolean atomic;
  private long pointer;

  public ParallelFile(Communicator parent, String name, Mode mode) {
    file = new OpenFile(parent, name, mode);
    comm = file.comm;
    pointer = mode.has(Mode.APPEND) ? file.size() : 0;
    shared = new SharedPointer(comm, pointer);
  }

  public OpenFile file() {
    return file;
  }

  public ProcessGroup group() {
    return comm.group();
  }

  /** Returns the displacement. */
  public long setView(long displacement, TypeMap item, TypeMap tile, String representation) {
    comm.movements().barrier();
    long start = displacement == CURRENT ? view.offsetOf(sharedPosition() * unit) : displacement;
    View[] made = new View[1];
    Failures.together(comm, () -> made[0] = checkedView(start, item, tile, representation));
    view = made[0];
    unit = item.size();
    bigEndian = representation.equalsIgnoreCase("external32");
    pointer = 0;
    if (comm.rank() == 0) shared.update(BuiltIn.REPLACE, 0);
    int[] fineAndUnfit = {
      view.isFine() ? 1 : 0, view.overlaps() || bigEndian || !file.isReadable() ? 1 : 0
    };
    comm.reductions().allReduce(null, fineAndUnfit, 2, TypeMap.INT, BuiltIn.MAX);
    boolean gathers = fineAndUnfit[0] > fineAndUnfit[1] && !file.mode.has(Mode.READ_ONLY);
    views = gathers ? TwoPhaseWrite.gatherViews(comm, view) : null;
    return start;
  }

  private static View checkedView(
      long displacement, TypeMap item, TypeMap tile, String representation) {
    if (!MpiError.given(representation, "datarep")
        .toLowerCase(Locale.ROOT)
        .matches("native|internal|external32")) {
      throw new MpiError(
          Kind.UNSUPPORTED_DATAREP,
          "datarep is " + representation + ", but must be native, internal or external32");
    }
    if (item.size() == 0 || tile.size() % item.size() != 0) {
      throw new MpiError(Kind.TYPE, "the filetype must be made of whole etypes");
    }
    return new View(displacement, tile);
  }

  public boolean isAtomic() {
    return atomic;
  }

  public void setAtomic(boolean wanted) {
    atomic = wanted;
    comm.movements().barrier();
  }

  public long byteOffset(long offset) {
    return view.offsetOf(checked(offset) * unit);
  }

  public synchronized long position() {
    return pointer;
  }

  public long sharedPosition() {
    return shared.update(BuiltIn.NO_OP, 0);
  }

  public synchronized void seek(long offset, Whence whence) {
    pointer = sought(offset, whence, pointer);
  }

  public void seekShared(long offset, Whence whence) {
    comm.movements().barrier();
    Failures.together(
        comm,
        () -> {
          if (comm.rank() == 0) {
            shared.update(BuiltIn.REPLACE, sought(offset, whence, sharedPosition()));
          }
        });
  }

  private long sought(long offset, Whence whence, long current) {
    checkSeekable();
    return checked(
        switch (whence) {
          case START -> offset;
          case POINTER -> current + offset;
          case END -> Math.ceilDiv(view.positionOf(file.size()), unit) + offset;
        });
  }

  private void checkSeekable() {
    if (!file.mode.has(Mode.SEQUENTIAL)) return;
    throw new MpiError(
        Kind.UNSUPPORTED_OPERATION,
        "a file in MODE_SEQUENTIAL has only the shared pointer, which cannot be moved");
  }

  private long checked(long offset) {
    if (offset >= 0 && offset <= Long.MAX_VALUE / 4 / unit) return offset;
    throw new MpiError(Kind.ARG, "the offset " + offset + " is outside the file");
  }

  public Receipt read(From from, long offset, @Nullable Object buffer, int count, TypeMap type) {
    file.checkReadable();
    Region region = comm.regionOf(buffer);
    region.checkWrite(0, count, type);
    Items items = items(region, count, type);
    long position = claim(from, offset, items);
    long read = file.use(() -> locked(PosixFile.SHARED, position, items));
    if (from == From.OWN_POINTER && read < items.bytes()) {
      advance(Math.ceilDiv(read, unit) - items.bytes() / unit);
    }
    return new Receipt().moved(read);
  }

  /** {@code together} says that all ranks call. */
  public Receipt write(
      From from, long offset, boolean together, @Nullable Object buffer, int count, TypeMap type) {
    file.checkWritable();
    Region region = comm.regionOf(buffer);
    region.checkRead(0, count, type);
    Items items = items(region, count, type);
    long position = claim(from, offset, items);
    TwoPhaseWrite gathered =
        together && !atomic && views != null
            ? new TwoPhaseWrite(comm, file.descriptor(), views, position, items.bytes())
            : null;
    if (gathered == null || !gathered.isWorthwhile()) {
      file.use(() -> locked(PosixFile.EXCLUSIVE, position, items));
    } else {
      try {
        gathered.run(items);
      } catch (NativeException e) {
        throw Failures.of(e);
      }
    }
    return new Receipt().moved(items.bytes());
  }

  /** The request of a call that is over. */
  public Pending asRequest(Receipt receipt) {
    return Pending.done(comm.messenger(), receipt.bytes());
  }

  private Items items(Region region, int count, TypeMap type) {
    long bytes = type.bytes(count);
    if (bytes % unit != 0 || (bytes > 0 && view.tile.size() == 0)) {
      throw new MpiError(
          Kind.TYPE, "the items take " + bytes + " bytes, which are no whole etypes of the view");
    }
    return new Items(region, count, type, Items.swappedFor(type, bigEndian));
  }

  /** Moves a pointer past the items, and returns their position in the view. */
  private long claim(From from, long offset, Items items) {
    long length = items.bytes() / unit;
    if (from == From.OFFSET || from == From.OWN_POINTER) checkSeekable();
    return unit
        * switch (from) {
          case OFFSET -> checked(offset);
          case OWN_POINTER -> advance(length);
          case SHARED_POINTER -> shared.update(BuiltIn.SUM, length);
          case RANK_ORDER -> claimInOrder(length);
        };
  }

  private synchronized long advance(long length) {
    pointer += length;
    return pointer - length;
  }

  private long claimInOrder(long length) {
    long[] upToHere = {length};
    comm.reductions().scan(null, upToHere, 1, TypeMap.LONG, BuiltIn.SUM, false);
    int last = comm.size() - 1;
    long[] start = {comm.rank() == last ? shared.update(BuiltIn.SUM, upToHere[0]) : 0};
    comm.movements().broadcast(start, 1, TypeMap.LONG, last);
    return start[0] + upToHere[0] - length;
  }

  /** Reads under a shared lock or writes under an exclusive one, which only atomic mode takes. */
  private long locked(short lock, long position, Items items) {
    if (items.bytes() == 0) return 0;
    PosixFile descriptor = file.descriptor();
    long start = atomic ? view.offsetOf(position) : 0;
    long length = atomic ? Math.max(0, view.offsetOf(position + items.bytes() - 1) + 1 - start) : 0;
    int refused = atomic ? descriptor.lock(lock, start, length) : 0;
    if (refused < 0) throw new NativeException("lock the file, as atomic mode must", refused);
    try {
      if (lock == PosixFile.SHARED) return Transfers.read(descriptor, view, position, items);
      Transfers.write(descriptor, view, position, items);
      return items.bytes();
    } finally {
      if (atomic) descriptor.lock(PosixFile.UNLOCKED, start, length);
    }
  }

  public void close() {
    shared.free();
    file.close();
  }
}
