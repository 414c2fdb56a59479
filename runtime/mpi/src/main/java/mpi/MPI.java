package mpi;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.Rank;
import muster.runtime.attribute.Hints;
import muster.runtime.attribute.Keyvals;
import muster.runtime.attribute.Names;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Movements;
import muster.runtime.comm.PointToPoint;
import muster.runtime.control.JobControls;
import muster.runtime.data.Buffers;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.file.Mode;
import muster.runtime.file.ParallelFile;
import muster.runtime.group.Likeness;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Messenger;
import muster.runtime.topology.Topology;
import org.jspecify.annotations.Nullable;

/** Where a program starts: init and finalize, the predefined objects, and buffers. */
public final class MPI {
  public static final Intracomm COMM_WORLD = new Intracomm();
  public static final Intracomm COMM_SELF = new Intracomm();
  public static final Request REQUEST_NULL = new Request(COMM_WORLD, null);

  public static final Group GROUP_EMPTY = new Group(ProcessGroup.EMPTY);
  public static final Info INFO_NULL = new Info(null);

  /** How this rank was started. It is empty before {@link #Init}. */
  public static final Info INFO_ENV = new Info(new Hints());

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

  public static final int ROOT = Movements.ROOT;
  public static final int BSEND_OVERHEAD = 128;

  public static final int IDENT = Likeness.IDENT;
  public static final int CONGRUENT = Likeness.CONGRUENT;
  public static final int SIMILAR = Likeness.SIMILAR;
  public static final int UNEQUAL = Likeness.UNEQUAL;

  public static final int CART = Topology.CART;
  public static final int GRAPH = Topology.GRAPH;
  public static final int DIST_GRAPH = Topology.DIST_GRAPH;

  public static final int KEYVAL_INVALID = Keyvals.INVALID;
  public static final int TAG_UB = Keyvals.TAG_UB;
  public static final int HOST = Keyvals.HOST;
  public static final int IO = Keyvals.IO;
  public static final int WTIME_IS_GLOBAL = Keyvals.WTIME_IS_GLOBAL;
  public static final int APPNUM = Keyvals.APPNUM;
  public static final int LASTUSEDCODE = Keyvals.LASTUSEDCODE;
  public static final int UNIVERSE_SIZE = Keyvals.UNIVERSE_SIZE;
  public static final int WIN_BASE = Keyvals.WIN_BASE;
  public static final int WIN_SIZE = Keyvals.WIN_SIZE;
  public static final int WIN_DISP_UNIT = Keyvals.WIN_DISP_UNIT;

  public static final int MAX_OBJECT_NAME = Names.MAX_OBJECT_NAME;
  public static final int MAX_INFO_KEY = Hints.MAX_KEY;
  public static final int MAX_INFO_VAL = Hints.MAX_VALUE;
  public static final int MAX_PORT_NAME = 1024;
  public static final int MAX_DATAREP_STRING = 128;

  public static final int ORDER_C = 0;
  public static final int ORDER_FORTRAN = 1;
  public static final int DISTRIBUTE_BLOCK = 0;
  public static final int DISTRIBUTE_CYCLIC = 1;
  public static final int DISTRIBUTE_NONE = 2;
  public static final int DISTRIBUTE_DFLT_DARG = -1;

  public static final int MODE_CREATE = Mode.CREATE;
  public static final int MODE_RDONLY = Mode.READ_ONLY;
  public static final int MODE_WRONLY = Mode.WRITE_ONLY;
  public static final int MODE_RDWR = Mode.READ_WRITE;
  public static final int MODE_DELETE_ON_CLOSE = Mode.DELETE_ON_CLOSE;
  public static final int MODE_UNIQUE_OPEN = Mode.UNIQUE_OPEN;
  public static final int MODE_EXCL = Mode.EXCLUSIVE;
  public static final int MODE_APPEND = Mode.APPEND;
  public static final int MODE_SEQUENTIAL = Mode.SEQUENTIAL;
  public static final int DISPLACEMENT_CURRENT = ParallelFile.CURRENT;
  public static final int SEEK_SET = 600;
  public static final int SEEK_CUR = 602;
  public static final int SEEK_END = 604;

  public static final int MODE_NOCHECK = 1;
  public static final int MODE_NOPRECEDE = 2;
  public static final int MODE_NOPUT = 4;
  public static final int MODE_NOSTORE = 8;
  public static final int MODE_NOSUCCEED = 16;
  public static final int LOCK_EXCLUSIVE = 1;
  public static final int LOCK_SHARED = 2;

  public static final Datatype BYTE = new Datatype(ElementType.BYTE, "MPI_INT8_T");
  public static final Datatype CHAR = new Datatype(ElementType.CHAR, "MPI_UINT16_T");
  public static final Datatype SHORT = new Datatype(ElementType.SHORT, "MPI_INT16_T");
  public static final Datatype BOOLEAN = new Datatype(ElementType.BOOLEAN, "MPI_UINT8_T");
  public static final Datatype INT = new Datatype(ElementType.INT, "MPI_INT32_T");
  public static final Datatype LONG = new Datatype(ElementType.LONG, "MPI_INT64_T");
  public static final Datatype FLOAT = new Datatype(ElementType.FLOAT, "MPI_FLOAT");
  public static final Datatype DOUBLE = new Datatype(ElementType.DOUBLE, "MPI_DOUBLE");
  public static final Datatype INT2 = new Datatype(ElementType.INT2, "MPI_2INT");
  public static final Datatype SHORT_INT = new Datatype(ElementType.SHORT_INT, "MPI_SHORT_INT");
  public static final Datatype LONG_INT = new Datatype(ElementType.LONG_INT, "MPI_LONG_INT");
  public static final Datatype FLOAT_INT = new Datatype(ElementType.FLOAT_INT, "MPI_FLOAT_INT");
  public static final Datatype DOUBLE_INT = new Datatype(ElementType.DOUBLE_INT, "MPI_DOUBLE_INT");
  public static final Datatype FLOAT_COMPLEX =
      new Datatype(ElementType.FLOAT_COMPLEX, "MPI_C_FLOAT_COMPLEX");
  public static final Datatype DOUBLE_COMPLEX =
      new Datatype(ElementType.DOUBLE_COMPLEX, "MPI_C_DOUBLE_COMPLEX");
  public static final Datatype PACKED = new Datatype(ElementType.BYTE, "MPI_PACKED");
  public static final Datatype DATATYPE_NULL = new Datatype(null, "MPI_DATATYPE_NULL");

  public static final Int2 int2 = new Int2();
  public static final ShortInt shortInt = new ShortInt();
  public static final LongInt longInt = new LongInt();
  public static final FloatInt floatInt = new FloatInt();
  public static final DoubleInt doubleInt = new DoubleInt();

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
  public static final Op REPLACE = new Op(BuiltIn.REPLACE);
  public static final Op NO_OP = new Op(BuiltIn.NO_OP);

  public static final int SUCCESS = 0;
  public static final int ERR_BUFFER = Kind.BUFFER.code();
  public static final int ERR_COUNT = Kind.COUNT.code();
  public static final int ERR_TYPE = Kind.TYPE.code();
  public static final int ERR_TAG = Kind.TAG.code();
  public static final int ERR_COMM = Kind.COMM.code();
  public static final int ERR_RANK = Kind.RANK.code();
  public static final int ERR_REQUEST = Kind.REQUEST.code();
  public static final int ERR_ROOT = Kind.ROOT.code();
  public static final int ERR_GROUP = Kind.GROUP.code();
  public static final int ERR_OP = Kind.OP.code();
  public static final int ERR_TOPOLOGY = Kind.TOPOLOGY.code();
  public static final int ERR_DIMS = Kind.DIMS.code();
  public static final int ERR_ARG = Kind.ARG.code();
  public static final int ERR_UNKNOWN = Kind.UNKNOWN.code();
  public static final int ERR_TRUNCATE = Kind.TRUNCATE.code();
  public static final int ERR_OTHER = Kind.OTHER.code();
  public static final int ERR_INTERN = Kind.INTERN.code();
  public static final int ERR_IN_STATUS = Kind.IN_STATUS.code();
  public static final int ERR_PENDING = Kind.PENDING.code();
  public static final int ERR_ACCESS = Kind.ACCESS.code();
  public static final int ERR_AMODE = Kind.AMODE.code();
  public static final int ERR_ASSERT = Kind.ASSERT.code();
  public static final int ERR_BAD_FILE = Kind.BAD_FILE.code();
  public static final int ERR_BASE = Kind.BASE.code();
  public static final int ERR_CONVERSION = Kind.CONVERSION.code();
  public static final int ERR_DISP = Kind.DISP.code();
  public static final int ERR_DUP_DATAREP = Kind.DUP_DATAREP.code();
  public static final int ERR_FILE_EXISTS = Kind.FILE_EXISTS.code();
  public static final int ERR_FILE_IN_USE = Kind.FILE_IN_USE.code();
  public static final int ERR_FILE = Kind.FILE.code();
  public static final int ERR_INFO_KEY = Kind.INFO_KEY.code();
  public static final int ERR_INFO_NOKEY = Kind.INFO_NOKEY.code();
  public static final int ERR_INFO_VALUE = Kind.INFO_VALUE.code();
  public static final int ERR_INFO = Kind.INFO.code();
  public static final int ERR_IO = Kind.IO.code();
  public static final int ERR_KEYVAL = Kind.KEYVAL.code();
  public static final int ERR_LOCKTYPE = Kind.LOCKTYPE.code();
  public static final int ERR_NAME = Kind.NAME.code();
  public static final int ERR_NO_MEM = Kind.NO_MEM.code();
  public static final int ERR_NOT_SAME = Kind.NOT_SAME.code();
  public static final int ERR_NO_SPACE = Kind.NO_SPACE.code();
  public static final int ERR_NO_SUCH_FILE = Kind.NO_SUCH_FILE.code();
  public static final int ERR_PORT = Kind.PORT.code();
  public static final int ERR_QUOTA = Kind.QUOTA.code();
  public static final int ERR_READ_ONLY = Kind.READ_ONLY.code();
  public static final int ERR_RMA_CONFLICT = Kind.RMA_CONFLICT.code();
  public static final int ERR_RMA_SYNC = Kind.RMA_SYNC.code();
  public static final int ERR_SERVICE = Kind.SERVICE.code();
  public static final int ERR_SIZE = Kind.SIZE.code();
  public static final int ERR_SPAWN = Kind.SPAWN.code();
  public static final int ERR_UNSUPPORTED_DATAREP = Kind.UNSUPPORTED_DATAREP.code();
  public static final int ERR_UNSUPPORTED_OPERATION = Kind.UNSUPPORTED_OPERATION.code();
  public static final int ERR_WIN = Kind.WIN.code();
  public static final int ERR_PROC_ABORTED = Kind.PROC_ABORTED.code();
  public static final int ERR_LASTCODE = Kind.LAST_CODE;
  public static final int ERR_SYSRESOURCE = -2;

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

  /** Worked out when it is first read, since few programs do. */
  static synchronized void fillEnvironment(Hints hints) {
    if (rank != null && hints.size() == 0) hints.setAll(rank.describe(threadLevel));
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
    Intercomm.PARENT.bind(joined.parent(), null);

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

  /** A hook for profilers, for which the library itself does nothing, as MPI prescribes. */
  public static void pControl(int level, @Nullable Object obj) {}

  /** Allows buffered sends that together take up to the buffer's length. */
  public static void attachBuffer(byte[] buffer) throws MPIException {
    COMM_WORLD.run(() ->
        rank()
            .world()
            .messages()
            .bufferedSends()
            .attach(buffer, MpiError.given(buffer, "buffer").length));
  }

  /**
   * Waits until all buffered messages have left, and returns the buffer; null if none is attached.
   */
  public static byte @Nullable [] detachBuffer() throws MPIException {
    return (byte[])
        COMM_WORLD.<@Nullable Object>call(() -> rank().world().messages().bufferedSends().detach());
  }

  /**
   * A direct buffer of zeros, in this machine's byte order. Within a host it is the fastest kind.
   */
  public static ByteBuffer newByteBuffer(int capacity) {
    return Buffers.allocate(capacity);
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
