package mpi;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import muster.runtime.MpiError.Kind;
import muster.runtime.Rank;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.PointToPoint;
import muster.runtime.control.JobControls;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** Where a program starts: init and finalize, the predefined objects, and buffers. */
public final class MPI {
  public static final Intracomm COMM_WORLD = new Intracomm();
  public static final Intracomm COMM_SELF = new Intracomm();
  public static final Request REQUEST_NULL = new Request(COMM_WORLD, null);

  /** The default: a failed call ends the job, and Muster shows the call and the cause. */
  public static final Errhandler ERRORS_ARE_FATAL = new Errhandler(true);

  public static final Errhandler ERRORS_ABORT = new Errhandler(true);

  /** A failed call throws {@link MPIException}. */
  public static final Errhandler ERRORS_RETURN = new Errhandler(false);

  public static final int VERSION = 3;
  public static final int SUBVERSION = 1;
  public static final int ANY_SOURCE = Messenger.ANY;
  public static final int ANY_TAG = Messenger.ANY;
  public static final int PROC_NULL = PointToPoint.PROC_NULL;
  public static final int UNDEFINED = Communicator.UNDEFINED;
  public static final int THREAD_SINGLE = 0;
  public static final int THREAD_FUNNELED = 1;
  public static final int THREAD_SERIALIZED = 2;
  public static final int THREAD_MULTIPLE = 3;

  public static final Datatype BYTE = new Datatype(ElementType.BYTE, "MPI_INT8_T");
  public static final Datatype CHAR = new Datatype(ElementType.CHAR, "MPI_UINT16_T");
  public static final Datatype SHORT = new Datatype(ElementType.SHORT, "MPI_INT16_T");
  public static final Datatype BOOLEAN = new Datatype(ElementType.BOOLEAN, "MPI_UINT8_T");
  public static final Datatype INT = new Datatype(ElementType.INT, "MPI_INT32_T");
  public static final Datatype LONG = new Datatype(ElementType.LONG, "MPI_INT64_T");
  public static final Datatype FLOAT = new Datatype(ElementType.FLOAT, "MPI_FLOAT");
  public static final Datatype DOUBLE = new Datatype(ElementType.DOUBLE, "MPI_DOUBLE");
  public static final Datatype INT2 = new Datatype(ElementType.INT2, "MPI_2INT");
  public static final Datatype DATATYPE_NULL = new Datatype(null, "MPI_DATATYPE_NULL");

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

  public static final int SUCCESS = 0;
  public static final int ERR_BUFFER = Kind.BUFFER.code();
  public static final int ERR_COUNT = Kind.COUNT.code();
  public static final int ERR_TYPE = Kind.TYPE.code();
  public static final int ERR_TAG = Kind.TAG.code();
  public static final int ERR_COMM = Kind.COMM.code();
  public static final int ERR_RANK = Kind.RANK.code();
  public static final int ERR_REQUEST = Kind.REQUEST.code();
  public static final int ERR_ROOT = Kind.ROOT.code();
  public static final int ERR_OP = Kind.OP.code();
  public static final int ERR_ARG = Kind.ARG.code();
  public static final int ERR_TRUNCATE = Kind.TRUNCATE.code();
  public static final int ERR_OTHER = Kind.OTHER.code();

  private static final long START_NANOS = System.nanoTime();
  private static final double SECONDS_A_NANO = 1e-9;

  private static @Nullable Rank rank;
  private static volatile @Nullable Thread mainThread;
  private static volatile boolean finalized;
  private static int threadLevel;

  /** Open MPI's class has one, so programs may name it. */
  public MPI() {}

  static Rank rank() throws MPIException {
    if (rank != null) return rank;
    throw new MPIException(
        finalized ? "MPI.Finalize has been called" : "MPI.Init has not been called");
  }

  /** Joins the job, and returns the arguments unchanged. */
  public static String[] Init(String[] args) throws MPIException {
    InitThread(args, THREAD_SINGLE);
    return args;
  }

  /** Joins the job, and returns the thread level given, which is the one asked for. */
  public static synchronized int InitThread(String[] args, int required) throws MPIException {
    if (mainThread != null) throw new MPIException("MPI.Init has already been called");
    threadLevel = Math.clamp(required, THREAD_SINGLE, THREAD_MULTIPLE);
    Rank joined = Rank.join(JobControls.current(), threadLevel == THREAD_MULTIPLE);
    COMM_WORLD.bind(joined.world(), null);
    COMM_SELF.bind(joined.self(), null);

    rank = joined;
    mainThread = Thread.currentThread();
    return threadLevel;
  }

  /** Waits for every rank to call it, and leaves the job. */
  public static synchronized void Finalize() throws MPIException {
    Rank leaving = rank();
    rank = null;
    finalized = true;
    leaving.leave();
  }

  public static boolean isInitialized() throws MPIException {
    return mainThread != null;
  }

  public static boolean isFinalized() throws MPIException {
    return finalized;
  }

  public static int queryThread() throws MPIException {
    rank();
    return threadLevel;
  }

  public static boolean isThreadMain() throws MPIException {
    return Thread.currentThread().equals(mainThread);
  }

  /** The host's name in the job. */
  public static String getProcessorName() throws MPIException {
    return rank().host();
  }

  public static Version getVersion() {
    return new Version();
  }

  public static String getLibVersion() {
    return "Muster " + MPI.class.getPackage().getImplementationVersion();
  }

  /** Seconds since some moment in this rank's past. */
  public static double wtime() throws MPIException {
    return (System.nanoTime() - START_NANOS) * SECONDS_A_NANO;
  }

  public static double wtick() throws MPIException {
    return SECONDS_A_NANO;
  }

  /** A direct buffer of zeros, in this machine's byte order. */
  public static ByteBuffer newByteBuffer(int capacity) {
    return ByteBuffer.allocateDirect(capacity).order(ByteOrder.nativeOrder());
  }

  public static CharBuffer newCharBuffer(int capacity) {
    return newByteBuffer(Math.multiplyExact(capacity, Character.BYTES)).asCharBuffer();
  }

  public static ShortBuffer newShortBuffer(int capacity) {
    return newByteBuffer(Math.multiplyExact(capacity, Short.BYTES)).asShortBuffer();
  }

  public static IntBuffer newIntBuffer(int capacity) {
    return newByteBuffer(Math.multiplyExact(capacity, Integer.BYTES)).asIntBuffer();
  }

  public static LongBuffer newLongBuffer(int capacity) {
    return newByteBuffer(Math.multiplyExact(capacity, Long.BYTES)).asLongBuffer();
  }

  public static FloatBuffer newFloatBuffer(int capacity) {
    return newByteBuffer(Math.multiplyExact(capacity, Float.BYTES)).asFloatBuffer();
  }

  public static DoubleBuffer newDoubleBuffer(int capacity) {
    return newByteBuffer(Math.multiplyExact(capacity, Double.BYTES)).asDoubleBuffer();
  }

  /** A view of the buffer from an offset to its capacity. */
  public static ByteBuffer slice(ByteBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice().order(buf.order());
  }

  public static CharBuffer slice(CharBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static ShortBuffer slice(ShortBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static IntBuffer slice(IntBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static LongBuffer slice(LongBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static FloatBuffer slice(FloatBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static DoubleBuffer slice(DoubleBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  /** A view of the array from an offset to its end. */
  public static ByteBuffer slice(byte[] buf, int offset) {
    return ByteBuffer.wrap(buf).position(offset).slice();
  }

  public static CharBuffer slice(char[] buf, int offset) {
    return CharBuffer.wrap(buf).position(offset).slice();
  }

  public static ShortBuffer slice(short[] buf, int offset) {
    return ShortBuffer.wrap(buf).position(offset).slice();
  }

  public static IntBuffer slice(int[] buf, int offset) {
    return IntBuffer.wrap(buf).position(offset).slice();
  }

  public static LongBuffer slice(long[] buf, int offset) {
    return LongBuffer.wrap(buf).position(offset).slice();
  }

  public static FloatBuffer slice(float[] buf, int offset) {
    return FloatBuffer.wrap(buf).position(offset).slice();
  }

  public static DoubleBuffer slice(double[] buf, int offset) {
    return DoubleBuffer.wrap(buf).position(offset).slice();
  }
}
