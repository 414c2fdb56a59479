package muster.runtime.collective;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muster.libc.Copier;
import muster.runtime.MpiError;
import muster.runtime.data.Operation;
import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.message.Messenger;
import muster.runtime.message.Outstanding;
import org.jspecify.annotations.Nullable;

/** The exchange of one non-blocking call: it records the steps, to take them as messages allow. */
public final class Schedule extends Exchange {
  private final List<Step> steps = new ArrayList<>();
  private final Reducer reducer;
  private @Nullable Operation operation;
  private TypeMap operands = TypeMap.BYTE;
  private int next;

  /** How many of the started transfers have been seen done. */
  private int seenDone;

  /** Classes and not lambdas, each of which would be linked at a rank's first use. */
  private interface Step {
    /** Returns false if it must wait. */
    boolean take();
  }

  /** All schedules of a rank may share the reducer, since they advance under one lock. */
  public Schedule(Messenger messenger, Reducer shared) {
    super(messenger);
    reducer = shared;
  }

  @Override
  public void reducing(Reducer ofThread, Operation op, TypeMap type) {
    super.reducing(ofThread, op, type);
    operation = op;
    operands = type;
  }

  /** Takes the steps that need no waiting, and returns whether there were any. */
  public boolean advance() {
    int first = next;
    while (next < steps.size() && steps.get(next).take()) next++;
    if (!isFinished()) return next > first;
    rooms.release(0);
    return true;
  }

  public boolean isFinished() {
    return next == steps.size();
  }

  /** Any message may let it go on, so it names no peer. */
  public Outstanding subject() {
    return new Outstanding(
        Outstanding.Kind.ANY_REQUEST, Messenger.ANY, context(), Messenger.ANY, 0);
  }

  @Override
  void transfer(boolean sends, int peer, MemorySegment memory, long offset, long bytes) {
    steps.add(
        new Step() {
          @Override
          public boolean take() {
            start(sends, peer, memory, offset, bytes);
            return true;
          }
        });
  }

  @Override
  void await() {
    steps.add(
        new Step() {
          @Override
          public boolean take() {
            while (seenDone < started.size() && started.get(seenDone).isDone()) seenDone++;
            if (seenDone < started.size()) return false;
            seenDone = 0;
            settle();
            return true;
          }
        });
  }

  @Override
  void move(MemorySegment from, long fromAt, MemorySegment to, long toAt, long bytes) {
    steps.add(
        new Step() {
          @Override
          public boolean take() {
            Copier.copy(from, fromAt, to, toAt, bytes);
            return true;
          }
        });
  }

  @Override
  void combine(
      MemorySegment left,
      long leftAt,
      MemorySegment right,
      long rightAt,
      MemorySegment out,
      long outAt,
      long bytes) {
    steps.add(
        new Step() {
          @Override
          public boolean take() {
            reducer.use(Objects.requireNonNull(operation), operands);
            try {
              reducer.combine(left, leftAt, right, rightAt, out, outAt, bytes);
            } catch (MpiError e) {
              throw e;
            } catch (RuntimeException e) {
              // It belongs to this request, and not to whichever call happens to move messages.
              throw new MpiError(MpiError.Kind.OP, "the operation's function threw " + e);
            }
            return true;
          }
        });
  }

  @Override
  public void unpack(
      MemorySegment from, long fromAt, Region to, long at, TypeMap type, long bytes) {
    steps.add(
        new Step() {
          @Override
          public boolean take() {
            to.unpack(from, fromAt, at, type, 0, bytes);
            return true;
          }
        });
  }

  @Override
  void fail(MpiError error) {
    steps.add(
        new Step() {
          @Override
          public boolean take() {
            throw error;
          }
        });
  }
}
