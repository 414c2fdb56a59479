package muster.system.launch;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import mpi.Comm;
import mpi.MPI;

/** The ranks of the tests that inject faults. The first argument says what they do. */
public final class Faults {
  private static final int PIECE_BYTES = 16 << 10;
  private static final int PIECES = 2000;

  private Faults() {}

  /** Left off the class path, or given a version from the future. */
  static final class Absent {
    static void call() {}
  }

  public static void main(String[] args) throws Exception {
    MPI.Init(args);
    Comm world = MPI.COMM_WORLD;
    ProcessHandle self = ProcessHandle.current();
    long agent = self.parent().orElseThrow().pid();
    System.out.println("rank " + world.getRank() + " is " + self.pid() + " under " + agent);
    switch (args[0]) {
      case "pause" -> pause(world);
      case "stream" -> stream(world);
      case "lazy" -> lazy(world);
      default -> {
        world.barrier();
        if (world.getRank() == 1) fail(args);
      }
    }
    world.barrier();
    MPI.Finalize();
  }

  private static void fail(String[] args) throws Exception {
    switch (args[0]) {
      case "exit" -> System.exit(Integer.parseInt(args[1]));
      case "shell" -> new ProcessBuilder("sh", "-c", args[1] + "; sleep 600").start().waitFor();
      case "absent" -> Absent.call();
      case "hoard" -> {
        List<long[]> hoard = new ArrayList<>();
        while (hoard.size() < Integer.MAX_VALUE) hoard.add(new long[1 << 16]);
      }
      default -> throw new UnsupportedOperationException(args[0]);
    }
  }

  /** Until rank 0's input ends. No rank has connected to another yet. */
  private static void pause(Comm world) throws Exception {
    if (world.getRank() == 0) System.in.readAllBytes();
  }

  /** Both ways at once, so that neither end is ever idle. */
  private static void stream(Comm world) throws Exception {
    int peer = 1 - world.getRank();
    int bytes = 1 << 20;
    ByteBuffer out = MPI.newByteBuffer(bytes);
    ByteBuffer in = MPI.newByteBuffer(bytes);
    for (long round = 0; round < Long.MAX_VALUE; round++) {
      world.sendRecv(out, bytes, MPI.BYTE, peer, 0, in, bytes, MPI.BYTE, peer, 0);
      if (round == 0) System.out.println("streaming " + world.getRank());
    }
  }

  /** Rank 0 leaves its window full until its input ends. */
  private static void lazy(Comm world) throws Exception {
    ByteBuffer piece = MPI.newByteBuffer(PIECE_BYTES);
    world.barrier();
    pause(world);
    for (int i = 0; i < PIECES; i++) {
      if (world.getRank() == 0) {
        world.recv(piece, PIECE_BYTES, MPI.BYTE, 1, 0);
      } else {
        world.send(piece, PIECE_BYTES, MPI.BYTE, 0, 0);
      }
    }
  }
}
