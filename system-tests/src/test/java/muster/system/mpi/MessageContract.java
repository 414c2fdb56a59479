package muster.system.mpi;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.Random;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;

/** What every transport must do, as a program whose ranks each talk to the next. */
public final class MessageContract {
  private static final Intracomm WORLD = MPI.COMM_WORLD;
  private static final int[] LENGTHS = {
    0, 1, 40, 41, 224, 225, 8160, 8161, 32_768, 32_769, 69_609, 131_072, 600_001
  };

  private final int rank = WORLD.getRank();
  private final int next = (rank + 1) % WORLD.getSize();
  private final int previous = (rank + WORLD.getSize() - 1) % WORLD.getSize();

  private MessageContract() throws MPIException {}

  public static void main(String[] args) throws MPIException, InterruptedException {
    MPI.Init(args);
    MessageContract contract = new MessageContract();
    contract.everyLengthBetweenEveryKindOfMemory();
    contract.aSlowReceiverLosesNothing();
    contract.memoryThatWasFreedIsNeverSent();
    MPI.Finalize();
    System.out.println("contract kept");
  }

  private void everyLengthBetweenEveryKindOfMemory() throws MPIException {
    for (int length : LENGTHS) {
      for (int kinds = 0; kinds < 4; kinds++) {
        pass(buffer(length, kinds % 2 == 0), buffer(length + 1, kinds / 2 == 0), length + kinds);
      }
    }
  }

  /** Far more packets than any transport has buffers, sent while the receiver sleeps. */
  private void aSlowReceiverLosesNothing() throws MPIException, InterruptedException {
    if (rank % 2 == 1) Thread.sleep(300);
    Request[] sends = new Request[1000];
    for (int i = 0; i < sends.length; i++) {
      sends[i] = WORLD.iSend(MPI.slice(new int[] {i}, 0), 1, MPI.INT, next, 1);
    }
    int[] value = new int[1];
    for (int i = 0; i < sends.length; i++) {
      WORLD.recv(value, 1, MPI.INT, previous, 1);
      if (value[0] != i) throw new AssertionError("message " + value[0] + " came in place of " + i);
    }
    Request.waitAll(sends);
  }

  /** Blocks this large are unmapped when freed, and the next is mapped at the same address. */
  private void memoryThatWasFreedIsNeverSent() throws MPIException {
    int length = 100_000;
    for (int round = 0; round < 3; round++) {
      try (Arena arena = Arena.ofConfined()) {
        ByteBuffer block = arena.allocate(33 << 20).asByteBuffer();
        pass(block.slice(0, length), block.slice(length, length + 1), round);
      }
    }
  }

  private void pass(ByteBuffer from, ByteBuffer to, int seed) throws MPIException {
    int length = from.capacity();
    from.put(0, content(length, seed, rank));
    Status status =
        WORLD.sendRecv(from, length, MPI.BYTE, next, 0, to, to.capacity(), MPI.BYTE, previous, 0);
    boolean whole = to.slice(0, length).equals(ByteBuffer.wrap(content(length, seed, previous)));
    if (!whole || status.getCount(MPI.BYTE) != length || to.get(length) != 0) {
      throw new AssertionError(length + " bytes from " + from + " to " + to + " were damaged");
    }
  }

  private static ByteBuffer buffer(int capacity, boolean direct) {
    return direct ? MPI.newByteBuffer(capacity) : ByteBuffer.allocate(capacity);
  }

  private static byte[] content(int length, int seed, int sender) {
    byte[] bytes = new byte[length];
    new Random(seed * 64L + sender).nextBytes(bytes);
    return bytes;
  }
}
