package muster.runtime.window;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.function.BooleanSupplier;
import muster.runtime.MpiError;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.data.Payload;
import muster.runtime.message.Awaited;
import muster.runtime.message.Members;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import muster.runtime.message.SignalHandler;
import muster.runtime.message.Signals;
import org.jspecify.annotations.Nullable;

/**
 * For any window: each access is an {@link Order} to the {@link Target}, whose rank carries it out
 * even while its program computes.
 */
final class FarReach implements Reach, SignalHandler {
  /** Signals take no credit, so this bounds what waits at either end. */
  private static final int MOST_UNDER_WAY = 1024;

  private final Messenger messenger;
  private final Members members;
  private final int context;
  private final Signals signals;
  private final Target own;
  private final boolean attended;
  private final @Nullable Line[] lines;
  private final BitSet unflushed = new BitSet();
  private int underWay;
  private int missedAt = ALL;

  /** The answers that one target owes. */
  private static final class Line {
    final ArrayDeque<Errand> errands = new ArrayDeque<>(4);
    long asked;
    long answered;
  }

  /** An access under way. It runs as each piece is sent or answered. */
  private final class Errand extends Pending implements Runnable {
    final @Nullable Access access;
    long fetched;
    long eventsLeft;

    Errand(@Nullable Access access) {
      super(FarReach.this.messenger);
      this.access = access;
    }

    @Override
    public void run() {
      if (--eventsLeft > 0 || access == null) return;
      access.finish();
      underWay--;
    }

    @Override
    public boolean isDone() {
      return eventsLeft == 0;
    }

    @Override
    public Outstanding subject() {
      return Outstanding.of(Outstanding.Kind.ANY_REQUEST);
    }
  }

  private record Condition(BooleanSupplier holds) implements Awaited {
    @Override
    public boolean isDone() {
      return holds.getAsBoolean();
    }

    @Override
    public Outstanding subject() {
      return Outstanding.of(Outstanding.Kind.ANY_REQUEST);
    }
  }

  /** A rank that can offer no memory need not be attended. */
  FarReach(Communicator comm, Exposure exposure, boolean attended) {
    this.attended = attended;
    messenger = comm.messenger();
    members = comm.members();
    context = comm.context();
    lines = new Line[comm.size()];
    if (attended) messenger.attend();
    messenger.enter();
    try {
      signals = messenger.signals();
      own = new Target(signals, context, exposure);
      signals.listen(context, this);
    } finally {
      messenger.leave();
    }
  }

  @Override
  public Access blank() {
    if (underWay >= MOST_UNDER_WAY) await(() -> underWay < MOST_UNDER_WAY / 2);
    return new Access();
  }

  @Override
  public @Nullable Pending start(Access access, boolean wantsRequest) {
    Errand errand = new Errand(access);
    messenger.enter();
    try {
      underWay++;
      errand.eventsLeft = 1;
      if (!access.type.isContiguous()) {
        byte[] layout = access.type.encode();
        send(
            access.target,
            Order.LAYOUT.tag(),
            access.at,
            MemorySegment.ofArray(layout),
            0,
            layout.length,
            null);
      }
      if (access.kind == Access.Kind.COMPARE_AND_SWAP) {
        Payload comparand = access.comparand;
        send(
            access.target,
            Order.COMPARAND.tag(),
            0,
            comparand.memory(),
            comparand.offset(),
            access.bytes,
            null);
      }
      for (long done = 0; done < access.bytes; done += Order.PIECE_BYTES) {
        sendPiece(access, errand, done);
      }
      if (!access.kind.fetches()) unflushed.set(access.target);
      errand.run();
    } finally {
      messenger.leave();
    }
    return wantsRequest ? errand : null;
  }

  private void sendPiece(Access access, Errand errand, long done) {
    int length = (int) Math.min(access.bytes - done, Order.PIECE_BYTES);
    if (access.kind.fetches()) expect(access.target, errand);
    errand.eventsLeft++;
    Payload operand = access.operand;
    send(
        access.target,
        Order.tag(access, length),
        access.type.isContiguous() ? access.at + done : done,
        operand.memory(),
        access.hasOperand() ? operand.offset() + done : 0,
        access.hasOperand() ? length : 0,
        errand);
  }

  private void send(
      int target,
      int tag,
      long word,
      MemorySegment memory,
      long at,
      long bytes,
      @Nullable Runnable whenSent) {
    signals.send(members.jobRank(target), context, tag, word, memory, at, bytes, whenSent);
  }

  private long expect(int target, Errand errand) {
    Line line = lineTo(target);
    errand.eventsLeft++;
    line.errands.add(errand);
    return ++line.asked;
  }

  private Line lineTo(int target) {
    Line line = lines[target];
    if (line == null) {
      line = new Line();
      lines[target] = line;
    }
    return line;
  }

  /** Returns the number of the answer. */
  private long ask(int target, Order order, long word) {
    messenger.enter();
    try {
      long number = expect(target, new Errand(null));
      unflushed.clear(target);
      send(target, order.tag(), word, MemorySegment.NULL, 0, 0, null);
      return number;
    } finally {
      messenger.leave();
    }
  }

  @Override
  public void begin(int peer, int tag, long word, long length, Landing landing) {
    if (Order.of(tag) != Order.ANSWER) {
      own.begin(peer, tag, word, length, landing);
      return;
    }
    Errand errand = lineTo(members.rankOf(peer)).errands.element();
    if (errand.access == null) return;
    Payload result = errand.access.result;
    landing.place(result.memory(), result.offset() + errand.fetched);
    errand.fetched += Order.PIECE_BYTES;
  }

  @Override
  public void end(int peer, int tag, long word, long length) {
    if (Order.of(tag) != Order.ANSWER) {
      own.end(peer, tag, word, length);
      return;
    }
    Line line = lineTo(members.rankOf(peer));
    line.answered++;
    line.errands.remove().run();
    if (word == 1) missedAt = members.rankOf(peer);
  }

  @Override
  public void lock(int target, boolean exclusive) {
    awaitAnswer(target, ask(target, Order.LOCK, exclusive ? 1 : 0));
  }

  @Override
  public void unlock(int target, boolean exclusive) {
    // A get is answered straight from the window, which the next holder may change.
    awaitAnswer(target, asked(target, false));
    awaitAnswer(target, ask(target, Order.UNLOCK, 0));
    reportMiss();
  }

  @Override
  public void flush(int target) {
    int first = target == ALL ? 0 : target;
    long[] numbers = new long[target == ALL ? lines.length : 1];
    for (int i = 0; i < numbers.length; i++) numbers[i] = asked(first + i, true);
    for (int i = 0; i < numbers.length; i++) awaitAnswer(first + i, numbers[i]);
    reportMiss();
  }

  /** The number of the last answer that the target owes. */
  private long asked(int target, boolean flushing) {
    messenger.enter();
    try {
      if (flushing && unflushed.get(target)) return ask(target, Order.FLUSH, 0);
      Line line = lines[target];
      return line == null ? 0 : line.asked;
    } finally {
      messenger.leave();
    }
  }

  private void awaitAnswer(int target, long number) {
    if (number > 0) await(() -> lineTo(target).answered >= number);
  }

  private void reportMiss() {
    int target = missedAt;
    missedAt = ALL;
    if (target == ALL) return;
    throw new MpiError(
        MpiError.Kind.RMA_RANGE,
        "an access lay outside the memory that rank " + target + " has attached");
  }

  @Override
  public void flushLocally() {
    await(() -> underWay == 0);
  }

  private void await(BooleanSupplier condition) {
    messenger.await(new Condition(condition));
  }

  @Override
  public void close() {
    messenger.enter();
    try {
      signals.forget(context);
    } finally {
      messenger.leave();
    }
    if (attended) messenger.stopAttending();
  }
}
