package muster.runtime.window;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.attribute.Keyvals;
import muster.runtime.attribute.Labels;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.comm.PointToPoint;
import muster.runtime.data.Buffers;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.Operation;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.group.ProcessGroup;
import org.jspecify.annotations.Nullable;

/**
 * Memory that the ranks of a communicator offer each other for one-sided calls. A call takes an
 * access from {@link #begin}, says where it goes, gives it its buffers and starts it.
 */
public final class Window {
  /** Neighbours use a window's memory by its address, even once the program here has dropped it. */
  private static final Set<Window> UNFREED = ConcurrentHashMap.newKeySet();

  private final Communicator comm;
  private final Labels labels = new Labels(Keyvals.WIN);
  private final Exposure exposure = new Exposure();
  private final Survey survey;
  private final Reach reach;
  private final Epochs epochs;
  private final boolean dynamic;

  private Window(Communicator parent, Region memory, long bytes, long unit) {
    parent.checkIntra();
    comm = parent.construction().duplicate();
    dynamic = bytes == Survey.DYNAMIC;
    if (!dynamic) exposure.attach(memory, bytes);
    survey = new Survey(comm, memory, bytes, unit);
    Reach near = survey.mapAll();
    reach = near == null ? new FarReach(comm, exposure, bytes > 0) : near;
    epochs = new Epochs(comm, reach);
    UNFREED.add(this);
    // No order may come before its target listens.
    comm.movements().barrier();
    labels.attributes().predefine(Keyvals.WIN_SIZE, dynamic ? 0 : (int) bytes);
    labels.attributes().predefine(Keyvals.WIN_DISP_UNIT, (int) unit);
  }

  /** The size and the unit of displacements count the buffer's elements. */
  public static Window create(Communicator comm, @Nullable Object buffer, long size, long unit) {
    Region memory = offered(buffer, size);
    if (unit < 1) throw new MpiError(Kind.DISP, "dispUnit is " + unit + ", but must be at least 1");
    int element = memory.held().bytes();
    Window window = new Window(comm, memory, size * element, unit * element);
    if (buffer != null) window.labels.attributes().predefine(Keyvals.WIN_BASE, buffer);
    return window;
  }

  /** As {@link #create}, with new memory of the buffer's element if that has no room. */
  public static Window allocate(Communicator comm, @Nullable Object buffer, long size, long unit) {
    Region given = comm.regionOf(buffer);
    int element = given.held().bytes();
    if (size * element <= given.capacity()) return create(comm, buffer, size, unit);
    if (size * element > Integer.MAX_VALUE) {
      throw new MpiError(Kind.SIZE, "a window holds less than 2 GiB");
    }
    return create(comm, Buffers.allocate((int) size * element), size * element, unit * element);
  }

  public static Window createDynamic(Communicator comm) {
    return new Window(comm, Region.NONE, Survey.DYNAMIC, 1);
  }

  private static Region offered(@Nullable Object buffer, long size) {
    Region memory = buffer == null ? Region.NONE : Region.of(buffer).forAnyThread();
    long room = memory.capacity() / memory.held().bytes();
    if (size < 0 || size > room) {
      throw new MpiError(
          Kind.SIZE, "the size is " + size + ", but the buffer holds " + room + " elements");
    }
    memory.checkWrite(0, size, TypeMap.of(memory.held()));
    return memory;
  }

  public void attach(@Nullable Object buffer, long size) {
    checkDynamic();
    Region memory = offered(buffer, size);
    exposure.attach(memory, size * memory.held().bytes());
  }

  public void detach(@Nullable Object buffer) {
    checkDynamic();
    exposure.detach(offered(buffer, 0));
  }

  private void checkDynamic() {
    if (!dynamic) {
      throw new MpiError(Kind.RMA_FLAVOR, "the window was not created as a dynamic one");
    }
  }

  public Labels labels() {
    return labels;
  }

  public ProcessGroup group() {
    return comm.group();
  }

  public Epochs epochs() {
    return epochs;
  }

  public Access begin(Access.Kind kind, Operation op) {
    if (!(op instanceof BuiltIn builtIn)) {
      throw new MpiError(Kind.OP, "a one-sided call takes only the predefined operations");
    }
    Access access = reach.blank();
    access.kind = kind;
    access.op = builtIn;
    return access;
  }

  /** What is put, or combined with the target's items. */
  public void give(Access access, @Nullable Object buffer, int count, TypeMap type) {
    if (!checkMatch(access, "origin", count, type)) return;
    access.bytes = type.bytes(count);
    Region region = comm.regionOf(buffer);
    // The result may be fetched into the same buffer.
    if (access.kind.fetches()) {
      access.operand.snapshot(region, 0, count, type);
    } else {
      access.operand.read(region, 0, count, type);
    }
  }

  public void compare(Access access, @Nullable Object buffer) {
    ElementType element = access.type.element();
    if (element == null || !access.type.isContiguous() || access.type.size() != element.bytes()) {
      throw new MpiError(Kind.TYPE, "compareAndSwap takes only a predefined datatype");
    }
    if (access.target != PointToPoint.PROC_NULL) {
      access.comparand.snapshot(comm.regionOf(buffer), 0, 1, access.type);
    }
  }

  /** Where the target's items go. */
  public void take(Access access, @Nullable Object buffer, int count, TypeMap type) {
    if (!checkMatch(access, access.kind == Access.Kind.GET ? "origin" : "result", count, type)) {
      return;
    }
    long bytes = access.type.bytes(access.count);
    if (type.bytes(count) < bytes || (access.hasOperand() && access.bytes != bytes)) {
      throw unequal(
          access,
          "origin",
          Math.min(type.bytes(count), access.hasOperand() ? access.bytes : bytes));
    }
    access.bytes = bytes;
    access.result.write(comm.regionOf(buffer), 0, count, type);
  }

  /** Returns whether there is a target. */
  private boolean checkMatch(Access access, String side, int count, TypeMap type) {
    if (access.target == PointToPoint.PROC_NULL) return false;
    boolean combines = access.kind != Access.Kind.PUT && access.kind != Access.Kind.GET;
    ElementType ours = combines ? type.element() : type.primitive();
    ElementType theirs = combines ? access.type.element() : access.type.primitive();
    if (ours != theirs && (combines || (ours != ElementType.BYTE && theirs != ElementType.BYTE))) {
      throw new MpiError(
          Kind.TYPE,
          "the " + side + "'s datatype is " + type + ", but the target's is " + access.type);
    }
    if (!access.op.appliesTo(access.type)) {
      throw new MpiError(Kind.OP, "MPI." + access.op + " is not defined for " + access.type);
    }
    if (!access.kind.fetches() && type.bytes(count) > access.type.bytes(access.count)) {
      throw unequal(access, side, type.bytes(count));
    }
    return true;
  }

  private static MpiError unequal(Access access, String side, long bytes) {
    return new MpiError(
        Kind.TRUNCATE,
        "the "
            + side
            + "'s items take "
            + bytes
            + " bytes, but the target's take "
            + access.type.bytes(access.count));
  }

  public void start(Access access) {
    if (aim(access)) reach.start(access, false);
  }

  public Pending startRequest(Access access) {
    Pending pending = aim(access) ? reach.start(access, true) : null;
    return pending == null ? Pending.done(comm.messenger(), 0) : pending;
  }

  /** Returns whether there is anything to do. */
  private boolean aim(Access access) {
    if (access.target == PointToPoint.PROC_NULL) return false;
    int target = MpiError.checkRank("target", access.target, comm.size());
    epochs.admit(target);
    if (access.bytes == 0) return false;
    long unit = survey.unitAt(target);
    access.at = access.displacement * unit;
    long end = access.at + access.type.highest(access.count);
    if (access.at + access.type.lowest(access.count) < 0) {
      throw new MpiError(
          Kind.DISP, "targetDisp is " + access.displacement + ", which is before the window");
    }
    if (end > survey.sizeAt(target)) {
      throw new MpiError(
          Kind.RMA_RANGE,
          "the access ends at byte "
              + end
              + ", but the window of rank "
              + target
              + " has "
              + survey.sizeAt(target));
    }
    return true;
  }

  /** Waits for all ranks to call it. */
  public void free() {
    epochs.fence(true);
    UNFREED.remove(this);
    reach.close();
    comm.free();
  }
}
