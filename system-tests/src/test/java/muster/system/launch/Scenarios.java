package muster.system.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import mpi.MPI;
import muster.runtime.control.JobControls;
import muster.runtime.control.RawText;

/** The ranks of the launcher's tests. The first argument says what they do. */
public final class Scenarios {
  private static final int RANK = Integer.parseInt(System.getenv("OMPI_COMM_WORLD_RANK"));

  private Scenarios() {}

  public static void main(String[] args) throws Exception {
    switch (args[0]) {
      case "echo" -> echo(List.of(args).subList(1, args.length));
      case "share" -> share();
      case "wait-before-init" -> announceAndWait();
      case "sleep" -> {
        System.out.println("waiting");
        sleep();
      }
      case "skip-init" -> {
        if (RANK != 1) MPI.Init(args);
      }
      case "throw-early" -> throwWithThreadLingering();
      case "print-trace" -> new IOException("retrying " + RANK).printStackTrace();
      default -> withMpi(args);
    }
  }

  private static void withMpi(String[] args) throws Exception {
    MPI.Init(args);
    MPI.COMM_WORLD.barrier();
    switch (args[0]) {
      case "size" -> System.out.println("size " + MPI.COMM_WORLD.getSize());
      case "throw" ->
          throw new IllegalStateException("rank " + RANK + " on " + MPI.getProcessorName());
      case "wait" -> announceAndWait();
      case "child" -> runChild();
      case "secret" -> lookForSecret();
      default -> {
        if (RANK == 1) fail(args[0]);
      }
    }
    MPI.COMM_WORLD.barrier();
    MPI.Finalize();
  }

  private static void fail(String how) throws Exception {
    System.out.print("last words");
    System.out.flush();
    switch (how) {
      case "abort-42" -> MPI.COMM_WORLD.abort(42);
      case "abort-0" -> MPI.COMM_WORLD.abort(0);
      case "exit-7" -> System.exit(7);
      case "exit-0" -> System.exit(0);
      case "kill" -> new ProcessBuilder("sh", "-c", "kill -9 $PPID; sleep 600").start().waitFor();
      default -> throw new UnsupportedOperationException(how);
    }
  }

  private static void echo(List<String> words) {
    for (String word : words) {
      System.out.print("<" + HexFormat.of().formatHex(RawText.encode(word)) + ">");
    }
    System.out.println(" " + System.getenv("TEXT") + " é");
  }

  private static void share() {
    Runtime jvm = Runtime.getRuntime();
    System.out.println(jvm.availableProcessors() + " " + jvm.maxMemory());
  }

  private static void throwWithThreadLingering() {
    new Thread(Scenarios::sleep).start();
    if (RANK == 0) throw new ArithmeticException("only here");
    throw new IllegalStateException("early");
  }

  /** Leaves behind a process whose parent is gone, as a daemon would. */
  private static void announceAndWait() throws Exception {
    new ProcessBuilder("sh", "-c", "sleep 600 &").start().waitFor();
    if (MPI.isInitialized()) MPI.COMM_WORLD.barrier();
    System.out.println("waiting " + RANK);
    sleep();
  }

  private static void runChild() throws Exception {
    String java = System.getProperty("java.home") + "/bin/java";
    String classPath = System.getProperty("java.class.path");
    String options = "--enable-native-access=ALL-UNNAMED";
    ProcessBuilder child =
        new ProcessBuilder(java, options, "-cp", classPath, Scenarios.class.getName(), "size");
    child.inheritIO().start().waitFor();
  }

  private static void lookForSecret() throws IOException {
    String secret = JobControls.current().setup().secret();
    long sightings =
        ProcessHandle.allProcesses()
            .flatMap(
                p -> List.of("cmdline", "environ").stream().map(f -> "/proc/" + p.pid() + "/" + f))
            .filter(file -> String.join(" ", RawText.words(Path.of(file))).contains(secret))
            .count();
    boolean socket = Files.exists(Path.of(System.getenv(JobControls.SOCKET_VARIABLE)).getParent());
    System.out.println("sightings " + sightings + ", folder " + socket);
    Files.write(Path.of("secret"), secret.getBytes(UTF_8));
  }

  private static void sleep() {
    try {
      Thread.sleep(600_000);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
