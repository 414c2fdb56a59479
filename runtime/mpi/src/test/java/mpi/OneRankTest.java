package mpi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The API in this JVM, which with no launcher is a job of one rank. */
class OneRankTest {
  private static final Intracomm WORLD = MPI.COMM_WORLD;

  @BeforeAll
  static void init() throws MPIException {
    assertThatThrownBy(WORLD::getRank).hasMessage("MPI.Init has not been called");
    assertThat(MPI.InitThread(new String[0], MPI.THREAD_MULTIPLE)).isEqualTo(MPI.THREAD_MULTIPLE);
    WORLD.setErrhandler(MPI.ERRORS_RETURN);
  }

  @AfterAll
  static void finish() throws MPIException {
    MPI.Finalize();
    assertThatThrownBy(WORLD::barrier).hasMessage("MPI.Finalize has been called");
  }

  private static Status pass(Object from, Object to, int count, Datatype type) throws MPIException {
    WORLD.send(from, count, type, 0, 0);
    return WORLD.recv(to, count, type, 0, 0);
  }

  static Stream<Arguments> reductions() {
    return Stream.of(
        Arguments.of(MPI.BYTE, MPI.MIN, new byte[] {-3, 4}, new byte[] {2, 2}, new byte[] {-3, 2}),
        Arguments.of(
            MPI.CHAR,
            MPI.MAX,
            new char[] {0xffff, 'a'},
            new char[] {'b', 'b'},
            new char[] {0xffff, 'b'}),
        Arguments.of(
            MPI.SHORT, MPI.PROD, new short[] {-3, 4}, new short[] {2, 2}, new short[] {-6, 8}),
        Arguments.of(
            MPI.BOOLEAN,
            MPI.LXOR,
            new boolean[] {true, true},
            new boolean[] {true, false},
            new boolean[] {false, true}),
        Arguments.of(MPI.INT, MPI.LAND, new int[] {2, 0}, new int[] {4, 4}, new int[] {1, 0}),
        Arguments.of(MPI.INT, MPI.LOR, new int[] {2, 0}, new int[] {0, 0}, new int[] {1, 0}),
        Arguments.of(MPI.INT, MPI.BAND, new int[] {6, 0}, new int[] {3, 4}, new int[] {2, 0}),
        Arguments.of(MPI.LONG, MPI.BOR, new long[] {6, 0}, new long[] {3, 4}, new long[] {7, 4}),
        Arguments.of(MPI.LONG, MPI.BXOR, new long[] {6, 0}, new long[] {3, 4}, new long[] {5, 4}),
        Arguments.of(
            MPI.FLOAT, MPI.MAX, new float[] {1.5f, -1}, new float[] {1, 2}, new float[] {1.5f, 2}),
        Arguments.of(
            MPI.DOUBLE,
            MPI.PROD,
            new double[] {1.5, -1},
            new double[] {2, 2},
            new double[] {3, -2}),
        Arguments.of(
            MPI.INT2,
            MPI.MAXLOC,
            new int[] {5, 0, 1, 9},
            new int[] {5, 3, 2, 3},
            new int[] {5, 0, 2, 3}),
        Arguments.of(
            MPI.INT2,
            MPI.MINLOC,
            new int[] {5, 4, 1, 9},
            new int[] {5, 3, 2, 3},
            new int[] {5, 3, 1, 9}));
  }

  @ParameterizedTest
  @MethodSource("reductions")
  void everyTypeIsSentAndReduced(Datatype type, Op op, Object left, Object right, Object result)
      throws MPIException {
    Object copy = Array.newInstance(left.getClass().getComponentType(), Array.getLength(left));
    assertThat(pass(left, copy, 2, type).getCount(type)).isEqualTo(2);
    Comm.reduceLocal(copy, right, 2, type, op);
    assertThat(right).isEqualTo(result);
  }

  @Test
  void aUserFunctionGetsArraysOfItsType() throws MPIException {
    UserFunction digits =
        new UserFunction() {
          @Override
          public void call(Object in, Object inOut, int count, Datatype type) {
            for (int i = 0; i < count; i++) ((long[]) inOut)[i] += 10 * ((long[]) in)[i];
          }
        };
    long[] right = {3, 4};
    Comm.reduceLocal(new long[] {1, 2}, right, 2, MPI.LONG, new Op(digits, false));
    assertThat(right).containsExactly(13, 24);
  }

  @Test
  void aBufferCountsFromItsStartAndASliceFromItsOffset() throws MPIException {
    IntBuffer filled = MPI.newIntBuffer(3).put(1).put(2).put(3);
    int[] array = new int[5];
    pass(filled, MPI.slice(array, 1), 3, MPI.INT);
    pass(MPI.slice(filled, 2), array, 1, MPI.INT);
    assertThat(array).containsExactly(3, 1, 2, 3, 0);
    assertThat(filled.position()).isEqualTo(3);
  }

  @Test
  void aBufferInTheOtherByteOrderKeepsItsValues() throws MPIException {
    DoubleBuffer bigEndian = ByteBuffer.allocateDirect(16).asDoubleBuffer().put(1.5).put(2.5);
    Comm.reduceLocal(new double[] {1, 1}, bigEndian, 2, MPI.DOUBLE, MPI.SUM);
    double[] array = new double[2];
    pass(bigEndian, array, 2, MPI.DOUBLE);
    assertThat(array).containsExactly(2.5, 3.5);
  }

  @Test
  void aFreedReceiveStillFillsItsBuffer() throws MPIException {
    IntBuffer bigEndian = ByteBuffer.allocateDirect(4).asIntBuffer();
    WORLD.iRecv(bigEndian, 1, MPI.INT, 0, 0).free();
    WORLD.send(new int[] {7}, 1, MPI.INT, 0, 0);
    assertThat(bigEndian.get(0)).isEqualTo(7);
  }

  @Test
  void aShortMessageLeavesTheRestOfTheBufferAlone() throws MPIException {
    boolean[] flags = {true, true, true};
    WORLD.send(new boolean[1], 1, MPI.BOOLEAN, 0, 4);
    Status status = WORLD.recv(flags, 3, MPI.BOOLEAN, MPI.ANY_SOURCE, MPI.ANY_TAG);
    assertThat(flags).containsExactly(false, true, true);
    assertThat(status.getTag()).isEqualTo(4);
    assertThat(status.getCount(MPI.INT)).isEqualTo(MPI.UNDEFINED);
  }

  @Test
  void requestsCompleteOneByOne() throws MPIException {
    Request[] requests = new Request[4];
    for (int tag = 0; tag < 3; tag++) {
      requests[tag] = WORLD.iRecv(MPI.newIntBuffer(1), 1, MPI.INT, 0, tag);
    }
    assertThat(Request.testAny(requests)).isEqualTo(MPI.UNDEFINED);
    assertThat(Request.testSome(requests)).isEmpty();
    WORLD.send(new int[1], 1, MPI.INT, 0, 2);
    assertThat(Request.testAll(requests)).isFalse();
    assertThat(requests[2].getStatus().getTag()).isEqualTo(2);
    assertThat(Request.waitAny(requests)).isEqualTo(2);
    assertThat(requests[2].isNull()).isTrue();
    requests[0].cancel();
    assertThat(requests[0].waitStatus().isCancelled()).isTrue();
    WORLD.iSend(MPI.newIntBuffer(1), 1, MPI.INT, 0, 1).waitFor();
    assertThat(Request.waitSome(requests)).containsExactly(1);
    assertThat(Request.waitSome(requests)).isNull();
    assertThat(Request.waitAny(requests)).isEqualTo(MPI.UNDEFINED);
  }

  @Test
  void theNullProcessAnswersAtOnce() throws MPIException {
    Status status =
        WORLD.sendRecvReplace(new int[1], 1, MPI.INT, MPI.PROC_NULL, 0, MPI.PROC_NULL, 0);
    assertThat(status.getSource()).isEqualTo(MPI.PROC_NULL);
    assertThat(status.getCount(MPI.INT)).isZero();
  }

  private static Arguments misuse(ThrowingCallable call, int errorClass, String message) {
    return Arguments.of(call, errorClass, message);
  }

  static Stream<Arguments> misuses() {
    int[] two = new int[2];
    return Stream.of(
        misuse(
            () -> WORLD.send(two, 3, MPI.INT, 0, 0),
            MPI.ERR_COUNT,
            "send: the call needs 3 elements, but the buffer holds 2"),
        misuse(
            () -> WORLD.send(two, -1, MPI.INT, 0, 0),
            MPI.ERR_COUNT,
            "send: the count -1 is negative"),
        misuse(
            () -> WORLD.send(two, 1, MPI.DOUBLE, 0, 0),
            MPI.ERR_TYPE,
            "send: the datatype is MPI.DOUBLE, but"),
        misuse(
            () -> WORLD.send(two, 1, MPI.INT, 1, 0),
            MPI.ERR_RANK,
            "send: the destination is 1, but the ranks are 0 to 0"),
        misuse(
            () -> WORLD.send(two, 1, MPI.INT, 0, -1), MPI.ERR_TAG, "send: the tag -1 is negative"),
        misuse(
            () -> WORLD.send(null, 1, MPI.INT, 0, 0), MPI.ERR_BUFFER, "send: the buffer is null"),
        misuse(
            () -> WORLD.send(new int[1][1], 1, MPI.INT, 0, 0),
            MPI.ERR_BUFFER,
            "send: int[][] cannot be a buffer"),
        misuse(
            () -> WORLD.send(CharBuffer.wrap("a"), 1, MPI.CHAR, 0, 0),
            MPI.ERR_BUFFER,
            "send: a buffer that wraps a String"),
        misuse(
            () -> WORLD.recv(IntBuffer.wrap(two).asReadOnlyBuffer(), 1, MPI.INT, 0, 0),
            MPI.ERR_BUFFER,
            "recv: the receiving buffer is read-only"),
        misuse(() -> WORLD.gather(two, 1, MPI.INT, 2), MPI.ERR_ROOT, "gather: the root is 2"),
        misuse(
            () -> WORLD.allGatherv(two, new int[0], two, MPI.INT),
            MPI.ERR_ARG,
            "allGatherv: recvcount: the array has 0 entries"),
        misuse(
            () -> WORLD.allReduce(new float[1], 1, MPI.FLOAT, MPI.BOR),
            MPI.ERR_OP,
            "allReduce: MPI.BOR is not defined for MPI.FLOAT"),
        misuse(
            () -> WORLD.sendRecv(two, 2, MPI.INT, 0, 0, two, 1, MPI.INT, 0, 0),
            MPI.ERR_TRUNCATE,
            "sendRecv: rank 0 sent 8 bytes"),
        misuse(WORLD::free, MPI.ERR_COMM, "free: a predefined communicator"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("misuses")
  void aMisusedCallNamesItselfAndTheCause(ThrowingCallable call, int errorClass, String message) {
    assertThatThrownBy(call)
        .hasMessageStartingWith(message)
        .isInstanceOfSatisfying(
            MPIException.class, e -> assertThat(e.getErrorClass()).isEqualTo(errorClass));
  }
}
