package muster.runtime.window;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import muster.runtime.data.Region;
import muster.runtime.data.Staging;
import muster.runtime.data.TypeMap;
import muster.runtime.message.SignalHandler;
import muster.runtime.message.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the {@link Order}s that come to a rank's window. It runs under the messenger's lock.
 */
final class Target implements SignalHandler {
  private final Signals signals;
  private final int context;
  private final Exposure exposure;
  private final Atomics atomics = new Atomics();
  private final Map<Integer, Origin> origins = new HashMap<>();
  private final ArrayDeque<Origin> waitingForLock = new ArrayDeque<>();
  private int holders;
  private boolean heldExclusively;

  private static final class Origin {
    final int peer;
    final MemorySegment comparand = MemorySegment.ofArray(new long[2]);
    TypeMap layout = TypeMap.BYTE;
    long layoutAt;
    MemorySegment payload = MemorySegment.NULL;
    @Nullable Region region;
    long at;
    boolean wantsExclusive;
    boolean missed;

    Origin(int peer) {
      this.peer = peer;
    }
  }

  Target(Signals signals, int context, Exposure exposure) {
    this.signals = signals;
    this.context = context;
    this.exposure = exposure;
  }

  @Override
  public void begin(int peer, int tag, long word, long length, Landing landing) {
    Origin from = origins.computeIfAbsent(peer, Origin::new);
    Order order = Order.of(tag);
    if (Order.length(tag) > 0) locate(from, tag, word);
    if (length == 0) return;
    if (order == Order.COMPARAND) {
      landing.place(from.comparand, 0);
    } else if (order == Order.PUT && from.region != null && isPlain(from.region, tag)) {
      landing.place(from.region.memory(), from.at);
    } else {
      from.payload =
          order == Order.LAYOUT
              ? MemorySegment.ofArray(new byte[(int) length])
              : Staging.borrow(length);
      landing.place(from.payload, 0);
    }
  }

  private static boolean isPlain(Region region, int tag) {
    return !Order.isLaidOut(tag) && region.isDirect(1, TypeMap.BYTE);
  }

  private void locate(Origin from, int tag, long word) {
    boolean laidOut = Order.isLaidOut(tag);
    TypeMap type = laidOut ? from.layout : TypeMap.BYTE;
    long at = laidOut ? from.layoutAt : word;
    long items = Math.ceilDiv((laidOut ? word : 0) + Order.length(tag), type.size());
    Exposure.Part part = exposure.holding(at + type.lowest(items), at + type.highest(items));
    from.missed |= part == null;
    from.region = part == null ? null : part.region();
    from.at = part == null ? 0 : at - part.start();
  }

  @Override
  public void end(int peer, int tag, long word, long length) {
    Origin from = origins.computeIfAbsent(peer, Origin::new);
    switch (Order.of(tag)) {
      case LAYOUT -> {
        from.layout = TypeMap.decode((byte[]) from.payload.heapBase().orElseThrow());
        from.layoutAt = word;
      }
      case LOCK -> {
        from.wantsExclusive = word == 1;
        waitingForLock.add(from);
        grantLocks();
      }
      case UNLOCK -> {
        holders--;
        answer(from);
        grantLocks();
      }
      case FLUSH -> answer(from);
      case COMPARAND -> {}
      default -> access(from, tag, word);
    }
    from.payload = MemorySegment.NULL;
  }

  private void grantLocks() {
    for (Origin next = waitingForLock.peek(); next != null; next = waitingForLock.peek()) {
      if (holders > 0 && (heldExclusively || next.wantsExclusive)) return;
      holders++;
      heldExclusively = next.wantsExclusive;
      answer(waitingForLock.remove());
    }
  }

  private void access(Origin from, int tag, long word) {
    Order order = Order.of(tag);
    Region region = from.region;
    boolean hasPayload = from.payload.byteSize() > 0;
    if (region == null) {
      if (order != Order.PUT && order != Order.ACCUMULATE) answer(from);
    } else if (order == Order.GET && isPlain(region, tag)) {
      answer(from, region.memory(), from.at, Order.length(tag), null);
    } else {
      boolean laidOut = Order.isLaidOut(tag);
      atomics.on(
          region,
          from.at,
          laidOut ? from.layout : TypeMap.BYTE,
          laidOut ? word : 0,
          Order.length(tag));
      boolean proceeds = order == Order.PUT || order == Order.ACCUMULATE || fetch(from, tag);
      if (proceeds && hasPayload) {
        atomics.combine(Order.operation(tag), Order.element(tag), from.payload, 0);
      }
    }
    if (hasPayload) Staging.giveBack(from.payload);
  }

  /** Sends what the window holds, and returns whether it is to be updated. */
  private boolean fetch(Origin from, int tag) {
    MemorySegment old = Staging.borrow(Order.length(tag));
    atomics.read(old, 0);
    answer(from, old, 0, Order.length(tag), () -> Staging.giveBack(old));
    return Order.of(tag) != Order.COMPARE_AND_SWAP || atomics.areEqual(old, 0, from.comparand, 0);
  }

  private void answer(Origin to) {
    answer(to, MemorySegment.NULL, 0, 0, null);
  }

  private void answer(
      Origin to, MemorySegment memory, long at, long bytes, @Nullable Runnable whenSent) {
    signals.answer(
        to.peer, context, Order.ANSWER.tag(), to.missed ? 1 : 0, memory, at, bytes, whenSent);
    to.missed = false;
  }
}
