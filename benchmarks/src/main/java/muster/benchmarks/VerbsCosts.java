package muster.benchmarks;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** Counts what messages cost two ranks on rxe0, by the device's and the kernel's own counters. */
public final class VerbsCosts {
  private static final Intracomm WORLD = MPI.COMM_WORLD;
  private static final int SMALL_MESSAGES = 2000;
  private static final int LARGE_MESSAGES = 16;
  private static final int LARGE_BYTES = 4 << 20;

  private VerbsCosts() {}

  public static void main(String[] args) throws MPIException, IOException {
    MPI.Init(args);
    small();
    large("direct buffer", MPI.newByteBuffer(LARGE_BYTES));
    large("heap buffer", ByteBuffer.allocate(LARGE_BYTES));
    MPI.Finalize();
  }

  private static void small() throws MPIException, IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    ByteBuffer buffer = MPI.newByteBuffer(8);
    stream(buffer, SMALL_MESSAGES);
    long posts = sendsPosted();
    long allocated = threads.getCurrentThreadAllocatedBytes();
    stream(buffer, SMALL_MESSAGES);
    allocated = threads.getCurrentThreadAllocatedBytes() - allocated;
    posts = sendsPosted() - posts;
    say(
        "a small send: %.2f posts, the receiver's credits included, and %.1f bytes allocated",
        (double) posts / SMALL_MESSAGES, (double) allocated / SMALL_MESSAGES);
  }

  private static void large(String name, ByteBuffer buffer) throws MPIException, IOException {
    stream(buffer, 1);
    long newest = newestRegistration();
    double start = MPI.wtime();
    stream(buffer, LARGE_MESSAGES);
    double mebibytesASecond =
        (double) LARGE_MESSAGES * LARGE_BYTES / (1 << 20) / (MPI.wtime() - start);
    say(
        "a reused 4 MiB %s: %d further registrations, %.1f MiB/s",
        name, newestRegistration() - newest, mebibytesASecond);
  }

  private static void stream(ByteBuffer buffer, int messages) throws MPIException {
    for (int i = 0; i < messages; i++) {
      if (WORLD.getRank() == 0) {
        WORLD.send(buffer, buffer.capacity(), MPI.BYTE, 1, 0);
      } else {
        WORLD.recv(buffer, buffer.capacity(), MPI.BYTE, 0, 0);
      }
    }
    WORLD.barrier();
  }

  private static long sendsPosted() throws IOException {
    return Long.parseLong(
        Files.readString(Path.of("/sys/class/infiniband/rxe0/ports/1/hw_counters/rdma_sends"))
            .strip());
  }

  /** The kernel numbers registrations as they are made. */
  private static long newestRegistration() throws IOException, MPIException {
    Process listing = new ProcessBuilder("rdma", "resource", "show", "mr").start();
    String text = new String(listing.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    WORLD.barrier();
    return Pattern.compile("mrn (\\d+)")
        .matcher(text)
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .max()
        .orElseThrow();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of a rank.
  private static void say(String format, Object... values) throws MPIException {
    if (WORLD.getRank() == 0) System.out.printf(format + "%n", values);
  }
}
