package mpi;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import muster.runtime.Misuse;
import muster.runtime.MpiError;
import muster.runtime.Rank;
import muster.runtime.attribute.Keyvals;
import muster.runtime.comm.BufferedSends;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.PointToPoint;
import muster.runtime.control.JobControls;
import muster.runtime.control.LeadingArguments;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import muster.runtime.group.Likeness;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Messenger;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/** Where a program starts: init and finalize, and the predefined objects. */
public class MPI {
  public static final Intracomm COMM_WORLD = new Intracomm(null);
  public static final Comm COMM_SELF = new Intracomm(null);

  /** Null, which is what a rank gets from a call that leaves it out of a new communicator. */
  public static final @Nullable Comm COMM_NULL = null;

  public static final @Nullable Group GROUP_NULL = null;
  public static final Group GROUP_EMPTY = new Group(ProcessGroup.EMPTY);
  public static final Request REQUEST_NULL = new Request();
  public static final Status EMPTY_STATUS = new Status();
  public static final Errhandler ERRORS_ARE_FATAL = new Errhandler(true);

  /** The default: a failed call throws {@link MPIException}. */
  public static final Errhandler ERRORS_RETURN = new Errhandler(false);

  public static final int ANY_SOURCE = Messenger.ANY;
  public static final int ANY_TAG = Messenger.ANY;
  public static final int PROC_NULL = PointToPoint.PROC_NULL;
  public static final int UNDEFINED = -1;
  public static final int NUM_OF_PROCESSORS = Runtime.getRuntime().availableProcessors();
  public static final int THREAD_SINGLE = 1;
  public static final int THREAD_FUNNELED = 2;
  public static final int THREAD_SERIALIZED = 3;
  public static final int THREAD_MULTIPLE = 4;
  public static final int BSEND_OVERHEAD = 2048;
  public static final int SEND_OVERHEAD = 0;
  public static final int RECV_OVERHEAD = 0;
  public static final int GRAPH = Topology.GRAPH;
  public static final int CART = Topology.CART;
  public static final int TAG_UB = Keyvals.TAG_UB;
  public static final int HOST = Keyvals.HOST;
  public static final int IO = Keyvals.IO;

  // Programs compiled against MPJ Express have these four numbers built in.
  public static final int IDENT = 0;
  public static final int SIMILAR = 1;
  public static final int UNEQUAL = 2;
  public static final int CONGRUENT = 3;

  public static final Datatype BYTE = Datatype.of(ElementType.BYTE);
  public static final Datatype CHAR = Datatype.of(ElementType.CHAR);
  public static final Datatype SHORT = Datatype.of(ElementType.SHORT);
  public static final Datatype BOOLEAN = Datatype.of(ElementType.BOOLEAN);
  public static final Datatype INT = Datatype.of(ElementType.INT);
  public static final Datatype LONG = Datatype.of(ElementType.LONG);
  public static final Datatype FLOAT = Datatype.of(ElementType.FLOAT);
  public static final Datatype DOUBLE = Datatype.of(ElementType.DOUBLE);
  public static final Datatype SHORT2 = Datatype.of(ElementType.SHORT2);
  public static final Datatype INT2 = Datatype.of(ElementType.INT2);
  public static final Datatype LONG2 = Datatype.of(ElementType.LONG2);
  public static final Datatype FLOAT2 = Datatype.of(ElementType.FLOAT2);
  public static final Datatype DOUBLE2 = Datatype.of(ElementType.DOUBLE2);
  public static final Datatype PACKED =
      new Datatype(TypeMaps.contiguous(1, TypeMap.BYTE), Datatype.Base.BYTES);

  /** Serializable objects, in any array of references, such as the rows of a {@code double[][]}. */
  public static final Datatype OBJECT =
      new Datatype(TypeMaps.contiguous(1, TypeMap.BYTE), Datatype.Base.OBJECTS);

  public static final Datatype NULL =
      new Datatype(TypeMaps.contiguous(0, TypeMap.BYTE), Datatype.Base.NONE);
  public static final Datatype LB = new Datatype(TypeMaps.marker(false), Datatype.Base.NONE);
  public static final Datatype UB = new Datatype(TypeMaps.marker(true), Datatype.Base.NONE);

  public static final Op MAX = new Op(BuiltIn.MAX);
  public static final Op MIN = new Op(BuiltIn.MIN);
  public static final Op SUM = new Op(BuiltIn.SUM);
  public static final Op PROD = new Op(BuiltIn.PROD);
  public static final Op LAND = new Op(BuiltIn.LAND);
  public static final Op LOR = new Op(BuiltIn.LOR);
  public static final Op LXOR = new Op(BuiltIn.LXOR);
  public static final Op BAND = new Op(BuiltIn.BAND);
  public static final Op BOR = new Op(BuiltIn.BOR);
  public static final Op BXOR = new Op(BuiltIn.BXOR);
  public static final Op MINLOC = new Op(BuiltIn.MINLOC);
  public static final Op MAXLOC = new Op(BuiltIn.MAXLOC);

  private static final long START_NANOS = System.nanoTime();
  private static final double SECONDS_A_NANO = 1e-9;

  private static @Nullable Rank rank;
  private static volatile @Nullable Thread mainThread;
  private static volatile Errhandler errhandler = ERRORS_RETURN;
  private static int threadLevel;

  /** MPJ Express's class has one, so programs may name it. */
  public MPI() {}

  static Rank rank() {
    if (rank != null) return rank;
    throw new MPIException(
        mainThread == null ? "MPI.Init has not been called" : "MPI.Finalize has been called");
  }

  /** Returns the exception for the call to throw, unless the failure ends the job. */
  static MPIException failure(RuntimeException cause) {
    Misuse misuse = Misuse.of(cause, rank, errhandler.endsJob);
    return misuse.place(new MPIException(misuse.message()));
  }

  /** Not for the data path, where a lambda may be an allocation. */
  static <T extends @Nullable Object> T call(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  static void run(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Turns the core's UNDEFINED into this API's. */
  static int defined(int value) {
    return value == Communicator.UNDEFINED ? UNDEFINED : value;
  }

  static int likeness(int ofCore) {
    return switch (ofCore) {
      case Likeness.IDENT -> IDENT;
      case Likeness.CONGRUENT -> CONGRUENT;
      case Likeness.SIMILAR -> SIMILAR;
      default -> UNEQUAL;
    };
  }

  /** Joins the job, and returns the program's own arguments. Any thread may then make calls. */
  public static String[] Init(String[] args) throws MPIException {
    return initThread(THREAD_MULTIPLE, THREAD_MULTIPLE, args);
  }

  /** As {@link #Init}. A level below {@link #THREAD_MULTIPLE} saves a lock in each call. */
  public static synchronized String[] initThread(
      int required, int provided, String @Nullable [] args) {
    if (mainThread != null) throw new MPIException("MPI.Init has already been called");
    threadLevel = Math.clamp(required, THREAD_SINGLE, THREAD_MULTIPLE);
    Rank joined = Rank.join(JobControls.current(), threadLevel == THREAD_MULTIPLE);
    COMM_WORLD.bind(joined.world());
    COMM_SELF.bind(joined.self());
    rank = joined;
    mainThread = Thread.currentThread();
    return args == null ? new String[0] : LeadingArguments.strip(args);
  }

  /** Waits for every rank to call it, and leaves the job. */
  public static synchronized void Finalize() throws MPIException {
    Rank leaving = rank();
    rank = null;
    leaving.leave();
  }

  public static boolean Initialized() throws MPIException {
    return mainThread != null;
  }

  public static boolean isMainThread() {
    return Thread.currentThread().equals(mainThread);
  }

  public static int queryThread() {
    return threadLevel;
  }

  /** The host's name in the job. */
  public static String Get_processor_name() throws MPIException {
    return rank().host();
  }

  /** Seconds since some moment in this rank's past. */
  public static double Wtime() throws MPIException {
    return (System.nanoTime() - START_NANOS) * SECONDS_A_NANO;
  }

  public static double Wtick() throws MPIException {
    return SECONDS_A_NANO;
  }

  /** For all communicators. */
  public static void Errorhandler_set(Errhandler handler) throws MPIException {
    errhandler = call(() -> MpiError.given(handler, "errhandler"));
  }

  public static Errhandler Errorhandler_get() throws MPIException {
    return errhandler;
  }

  /** Allows buffered sends that together take up to the buffer's capacity. */
  public static void Buffer_attach(ByteBuffer buffer) throws MPIException {
    run(() -> bufferedSends().attach(buffer, MpiError.given(buffer, "buffer").capacity()));
  }

  public static void Buffer_attach(byte[] buffer) throws MPIException {
    run(() -> bufferedSends().attach(buffer, MpiError.given(buffer, "buffer").length));
  }

  /** Waits until all buffered messages have left. */
  public static void Buffer_detach() throws MPIException {
    run(() -> bufferedSends().detach());
  }

  private static BufferedSends bufferedSends() {
    return rank().world().messages().bufferedSends();
  }
}
