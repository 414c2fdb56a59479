package muster.runtime.window;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import muster.libc.RawMemory;
import muster.runtime.comm.Communicator;
import muster.runtime.data.Buffers;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** What a new window's ranks tell each other of their memory. */
final class Survey {
  /** As a size: it changes, so only the target knows it. */
  static final long DYNAMIC = Long.MAX_VALUE;

  private static final int SIZE = 0;
  private static final int UNIT = 1;
  private static final int PLACE = 2;
  private static final int LOCKS = 3;
  private static final int FACTS = 4;

  private final Communicator comm;
  private final Region own;
  private final ByteBuffer ownLocks = Buffers.allocate(NearReach.LOCKS_BYTES);
  private final long[] facts;

  Survey(Communicator comm, Region own, long bytes, long unit) {
    this.comm = comm;
    this.own = own;
    long place = own.isDirect(1, TypeMap.BYTE) ? Buffers.placeOf(own.memory()) : 0;
    long[] told = {bytes, unit, place, Buffers.placeOf(MemorySegment.ofBuffer(ownLocks))};
    facts = new long[FACTS * comm.size()];
    comm.movements()
        .allGather(
            told, FACTS, TypeMap.LONG, facts, comm.movements().receiving(FACTS, TypeMap.LONG));
  }

  long sizeAt(int rank) {
    return facts[FACTS * rank + SIZE];
  }

  long unitAt(int rank) {
    return facts[FACTS * rank + UNIT];
  }

  /** All ranks must call this, and all get null unless each could map the memory of all. */
  @Nullable NearReach mapAll() {
    Region[] windows = new Region[comm.size()];
    long[] locks = new long[comm.size()];
    int[] mapped = {areAllShared() && map(windows, locks) ? 1 : 0};
    comm.reductions().allReduce(null, mapped, 1, TypeMap.INT, BuiltIn.MIN);
    return mapped[0] == 0 ? null : new NearReach(comm.messenger(), windows, locks, ownLocks);
  }

  private boolean areAllShared() {
    Messenger messenger = comm.messenger();
    String here = messenger.member().host();
    for (int rank = 0; rank < comm.size(); rank++) {
      boolean shared =
          facts[FACTS * rank + LOCKS] != 0
              && (sizeAt(rank) == 0 || facts[FACTS * rank + PLACE] != 0);
      if (!shared || !messenger.hostOf(comm.members().jobRank(rank)).equals(here)) return false;
    }
    return true;
  }

  private boolean map(Region[] windows, long[] locks) {
    for (int rank = 0; rank < windows.length; rank++) {
      if (rank == comm.rank()) {
        windows[rank] = own;
        locks[rank] = MemorySegment.ofBuffer(ownLocks).address();
        continue;
      }
      int peer = comm.members().jobRank(rank);
      long address =
          comm.messenger()
              .addressOf(peer, facts[FACTS * rank + (sizeAt(rank) == 0 ? LOCKS : PLACE)]);
      locks[rank] = comm.messenger().addressOf(peer, facts[FACTS * rank + LOCKS]);
      if (address == 0 || locks[rank] == 0) return false;
      windows[rank] = Region.of(RawMemory.ALL.asSlice(address, sizeAt(rank)));
    }
    return true;
  }
}
