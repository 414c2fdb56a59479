package muster.benchmarks;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import mpi.Comm;
import mpi.Datatype;
import mpi.MPI;
import mpi.MPIException;

/** Times a ping-pong of four derived types, and checks what came back. derived.c is its twin. */
public final class Derived {
  private static final Comm WORLD = MPI.COMM_WORLD;

  /** No type here spans more than this many times its size. */
  private static final int SPREAD = 4;

  private Derived() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    Datatype record =
        Datatype.createStruct(
            new int[] {1, 1}, new int[] {0, 8}, new Datatype[] {MPI.INT, MPI.DOUBLE});
    for (int bytes : new int[] {1536, 48 << 10, 1536 << 10}) {
      int doubles = bytes / Double.BYTES;
      measure("column", bytes, Datatype.createVector(doubles, 1, 4, MPI.DOUBLE), true);
      measure("rows", bytes, Datatype.createVector(doubles / 64, 64, 128, MPI.DOUBLE), true);
      measure("indexed", bytes, irregular(doubles / 2), true);
      measure("records", bytes, Datatype.createContiguous(bytes / 12, record), false);
    }
    MPI.Finalize();
  }

  /** Blocks of 1, 2 and 3 doubles, with uneven gaps. */
  private static Datatype irregular(int blocks) throws MPIException {
    int[] lengths = new int[blocks];
    int[] starts = new int[blocks];
    for (int i = 0; i < blocks; i++) {
      lengths[i] = 1 + i % 3;
      starts[i] = 6 * i + i * 7 % 11 % 3;
    }
    return Datatype.createIndexed(lengths, starts, MPI.DOUBLE);
  }

  private static void measure(String name, int bytes, Datatype type, boolean ofDoubles)
      throws MPIException {
    type.commit();
    int span = SPREAD * bytes;
    ByteBuffer direct = MPI.newByteBuffer(span);
    for (int i = 0; i < span; i++) direct.put(i, (byte) (i % 61));
    measure(name, bytes, type, direct, MPI.newByteBuffer(span));
    MemorySegment values = MemorySegment.ofBuffer(direct);
    if (ofDoubles) {
      double[] array = new double[span / Double.BYTES];
      MemorySegment.ofArray(array).copyFrom(values);
      measure(name + "/array", bytes, type, array, new double[array.length]);
    } else {
      byte[] array = new byte[span];
      direct.get(0, array);
      measure(name + "/array", bytes, type, array, new byte[span]);
    }
  }

  private static void measure(String name, int bytes, Datatype type, Object in, Object out)
      throws MPIException {
    int rank = WORLD.getRank();
    Timing.Step pingpong =
        () -> {
          if (rank == 0) {
            WORLD.send(in, 1, type, 1, 1);
            WORLD.recv(out, 1, type, 1, 1);
          } else if (rank == 1) {
            WORLD.recv(out, 1, type, 0, 1);
            WORLD.send(out, 1, type, 0, 1);
          }
        };
    Timing.measure(name, bytes, pingpong, 2);
    byte[] sent = new byte[bytes];
    byte[] received = new byte[bytes];
    WORLD.pack(in, 1, type, sent, 0);
    WORLD.pack(out, 1, type, received, 0);
    if (rank < 2 && !Arrays.equals(sent, received)) {
      throw new IllegalStateException(name + " delivered other data than was sent");
    }
  }
}
