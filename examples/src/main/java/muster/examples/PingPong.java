package muster.examples;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Random;
import mpi.Comm;
import mpi.MPI;
import mpi.MPIException;

/**
 * Times messages between the first rank and the last, which are on different hosts if the job has
 * several. Argument: the largest message, in bytes.
 */
public final class PingPong {
  private static final int TAG = 1;
  private static final int BYTES_PER_BATCH = 64 << 20;

  private PingPong() {}

  public static void main(String[] args) throws MPIException {
    int largest = Answers.size(MPI.Init(args), 4 << 20);
    int rank = MPI.COMM_WORLD.getRank();
    int last = MPI.COMM_WORLD.getSize() - 1;
    if (last == 0) throw new IllegalArgumentException("PingPong needs two ranks: use -np 2");
    if (rank == 0) {
      System.out.printf(Locale.ROOT, "%10s %12s %10s%n", "bytes", "one way, us", "MB/s");
    }
    if (rank == 0 || rank == last) {
      for (long bytes = 1; bytes <= largest; bytes *= 4) measure((int) bytes, last - rank);
    }
    if (rank == 0) System.out.println("Every size came back unchanged: correct");
    MPI.Finalize();
  }

  private static void measure(int bytes, int peer) throws MPIException {
    boolean serves = peer != 0;
    ByteBuffer sent = MPI.newByteBuffer(bytes);
    ByteBuffer received = MPI.newByteBuffer(bytes);
    byte[] pattern = new byte[bytes];
    new Random(bytes).nextBytes(pattern);
    sent.put(0, pattern);

    int rounds = Math.clamp(BYTES_PER_BATCH / bytes, 4, 10_000);
    // The first batch lets the JIT compile the path.
    bounce(sent, received, peer, rounds);
    double start = MPI.wtime();
    bounce(sent, received, peer, rounds);
    double micros = (MPI.wtime() - start) * 1e6 / (2 * rounds);

    Answers.require(received.equals(sent), "a message of " + bytes + " bytes was changed");
    if (serves) {
      System.out.printf(Locale.ROOT, "%10d %12.2f %10.1f%n", bytes, micros, bytes / micros);
    }
  }

  private static void bounce(ByteBuffer sent, ByteBuffer received, int peer, int rounds)
      throws MPIException {
    Comm world = MPI.COMM_WORLD;
    int bytes = sent.capacity();
    for (int round = 0; round < rounds; round++) {
      if (peer != 0) world.send(sent, bytes, MPI.BYTE, peer, TAG);
      world.recv(received, bytes, MPI.BYTE, peer, TAG);
      if (peer == 0) world.send(received, bytes, MPI.BYTE, peer, TAG);
    }
  }
}
