package muster.runtime.comm;

import java.lang.foreign.MemorySegment;
import java.util.function.Function;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.collective.Exchange;
import muster.runtime.collective.Room;
import muster.runtime.collective.Shares;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/**
 * The arguments that say where each rank's share lies in one buffer of a collective. They are
 * checked only when the buffer is opened, since some ranks may pass anything. A type is null if the
 * program's was unusable. One is reused from call to call.
 */
public final class Blocks {
  private enum Form {
    EQUAL,
    /** Displacements count extents of the type. */
    VARYING,
    /** One after another. */
    PACKED,
    /** Each has its own type, and displacements count bytes. */
    TYPED
  }

  private final Scratch owner;
  private final Room room;
  private final Shares shares = new Shares();
  private Form form = Form.EQUAL;
  private int count;
  private int @Nullable [] counts;
  private int @Nullable [] displacements;
  private @Nullable TypeMap type;
  private @Nullable TypeMap[] types = new TypeMap[0];
  private int typesGiven;
  private Names names = Names.ONLY;

  private Region region = Region.NONE;
  private long origin;
  private int ranks;
  private boolean staged;

  /** The bytes of the region that the shares lie within. */
  private long lowest;

  private long highest;

  /** What a call's arguments are named, for messages about them. */
  record Names(String buffer, String count, String displacements, String type) {
    static final Names ONLY = new Names("buf", "count", "displs", "type");
    static final Names SENT = new Names("sendbuf", "sendcount", "send displs", "sendtype");
    static final Names RECEIVED = new Names("recvbuf", "recvcount", "recv displs", "recvtype");
    static final Names OPERAND = new Names("sendbuf", "count", "displs", "type");
    static final Names RESULT = new Names("recvbuf", "count", "displs", "type");
  }

  Blocks(Scratch owner, Room room) {
    this.owner = owner;
    this.room = room;
  }

  Blocks equal(Names named, int each, @Nullable TypeMap items) {
    form = Form.EQUAL;
    names = named;
    count = each;
    type = items;
    return this;
  }

  Blocks varying(Names named, int @Nullable [] each, int @Nullable [] at, @Nullable TypeMap items) {
    equal(named, 0, items);
    form = Form.VARYING;
    counts = each;
    displacements = at;
    return this;
  }

  Blocks packed(Names named, int @Nullable [] each, @Nullable TypeMap items) {
    varying(named, each, null, items);
    form = Form.PACKED;
    return this;
  }

  <T> Blocks typed(
      Names named,
      int @Nullable [] each,
      int @Nullable [] at,
      @Nullable T @Nullable [] handles,
      Function<@Nullable T, @Nullable TypeMap> mapOf) {
    varying(named, each, at, null);
    form = Form.TYPED;
    typesGiven = handles == null ? -1 : handles.length;
    if (types.length < typesGiven) types = new TypeMap[typesGiven];
    for (int i = 0; handles != null && i < typesGiven; i++) types[i] = mapOf.apply(handles[i]);
    return this;
  }

  boolean areEqual() {
    return form == Form.EQUAL;
  }

  /** Where the shares lie in the memory that was last opened. */
  Shares shares() {
    return shares;
  }

  /** Memory that holds the shares of so many ranks. */
  MemorySegment read(Exchange x, @Nullable Object buffer, int shareCount) {
    check(buffer, shareCount, false);
    return filled(open(x));
  }

  /** As {@link #read}, but unaffected by writes to the other's open buffer. */
  MemorySegment readApart(Exchange x, @Nullable Object buffer, int shareCount, Blocks other) {
    check(buffer, shareCount, false);
    staged |=
        !other.staged
            && region.overlaps(
                lowest, highest - lowest, other.region, other.lowest, other.highest - other.lowest);
    return filled(open(x));
  }

  /** Memory to put the shares in, which may hold anything. {@link #commit} must follow. */
  MemorySegment write(Exchange x, @Nullable Object buffer, int shareCount) {
    check(buffer, shareCount, true);
    return open(x);
  }

  private MemorySegment filled(MemorySegment memory) {
    for (int rank = 0; staged && rank < ranks; rank++) fill(memory, rank);
    return memory;
  }

  /** Makes the open memory hold what the buffer has for one rank. */
  void fill(MemorySegment memory, int rank) {
    if (!staged || shares.bytes(rank) == 0) return;
    region.pack(at(rank), typeOf(rank), 0, shares.bytes(rank), memory, shares.offset(rank));
  }

  /** Adds the steps that make the written memory visible in the buffer. */
  void commit(Exchange x, MemorySegment memory) {
    for (int rank = 0; staged && rank < ranks; rank++) {
      if (shares.bytes(rank) == 0) continue;
      x.unpack(memory, shares.offset(rank), region, at(rank), typeOf(rank), shares.bytes(rank));
    }
  }

  /** So that it keeps no array of the program's alive. */
  void close() {
    region = Region.NONE;
  }

  private void check(@Nullable Object buffer, int shareCount, boolean writes) {
    ranks = shareCount;
    origin = buffer instanceof Placed placed ? placed.offset() : 0;
    try {
      region = owner.regionOf(buffer instanceof Placed placed ? placed.buffer() : buffer);
    } catch (MpiError e) {
      throw about(names.buffer, e);
    }
    staged = false;
    lowest = Long.MAX_VALUE;
    highest = 0;
    if (form == Form.EQUAL) {
      checkItems(origin, (long) ranks * countOf(0), typeOf(0), writes);
    } else if (form == Form.PACKED) {
      long total = 0;
      for (int rank = 0; rank < ranks; rank++) total += countOf(rank);
      checkItems(origin, total, typeOf(0), writes);
    } else {
      for (int rank = 0; rank < ranks; rank++) {
        if (countOf(rank) > 0) checkItems(at(rank), countOf(rank), typeOf(rank), writes);
      }
    }
    lowest = Math.min(lowest, highest);
  }

  private void checkItems(long at, long items, TypeMap of, boolean writes) {
    long bytes;
    try {
      bytes = writes ? region.checkWrite(at, items, of) : region.checkRead(at, items, of);
    } catch (MpiError e) {
      throw about(names.buffer, e);
    }
    if (bytes == 0) return;
    staged |= !of.isContiguous() || !region.isDirect(items, of);
    lowest = Math.min(lowest, at);
    highest = Math.max(highest, at + bytes);
  }

  private MemorySegment open(Exchange x) {
    if (form == Form.EQUAL) {
      shares.equal(ranks, count * typeOf(0).size(), 0);
    } else {
      shares.varying(ranks, 0);
      for (int rank = 0; rank < ranks; rank++) {
        long bytes = countOf(rank) == 0 ? 0 : countOf(rank) * typeOf(rank).size();
        boolean follows = staged || form == Form.PACKED || bytes == 0;
        shares.add(follows ? shares.total() : at(rank) - origin, bytes);
      }
    }
    if (staged) return x.room(room, shares.total());
    return origin == 0 || shares.total() == 0 ? region.memory() : region.memory().asSlice(origin);
  }

  private long at(int rank) {
    if (form == Form.EQUAL) return origin + (long) rank * count * typeOf(0).extent();
    if (form == Form.PACKED) {
      return origin + shares.offset(rank) / typeOf(0).size() * typeOf(0).extent();
    }
    int displacement = entry(displacements, rank, names.displacements);
    return origin + displacement * (form == Form.TYPED ? 1 : typeOf(rank).extent());
  }

  /** Before the buffer is open. */
  int countOf(int rank, int shareCount) {
    ranks = shareCount;
    return countOf(rank);
  }

  private int countOf(int rank) {
    int items = form == Form.EQUAL ? count : entry(counts, rank, names.count);
    if (items >= 0) return items;
    throw new MpiError(
        Kind.COUNT,
        names.count
            + (form == Form.EQUAL ? "" : "[" + rank + "]")
            + ": the count "
            + items
            + " is negative");
  }

  TypeMap typeOf(int rank) {
    TypeMap items = type;
    if (form == Form.TYPED) {
      if (typesGiven < ranks) throw tooFew(names.type + "s", typesGiven);
      items = types[rank];
    }
    if (items != null) return items;
    throw new MpiError(
        Kind.TYPE,
        names.type
            + (form == Form.TYPED ? "s[" + rank + "]" : "")
            + ": the datatype is null, has been freed or is not committed");
  }

  private int entry(int @Nullable [] values, int rank, String name) {
    if (values == null || values.length < ranks) {
      throw tooFew(name, values == null ? -1 : values.length);
    }
    return values[rank];
  }

  private MpiError tooFew(String name, int length) {
    return new MpiError(
        Kind.ARG,
        name
            + (length < 0 ? ": the array is null" : ": the array has " + length + " entries")
            + ", but the call needs "
            + ranks);
  }

  static MpiError about(String argument, MpiError error) {
    return new MpiError(error.kind(), argument + ": " + error.getMessage());
  }
}
