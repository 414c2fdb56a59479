package muster.benchmarks;

/** Prints 50,000 lines. It does not call MPI, so that any launcher can run it. */
public final class Flood {
  public static void main(String[] args) {
    String rank = System.getenv("OMPI_COMM_WORLD_RANK");
    String dots = ".".repeat(60);
    for (int line = 0; line < 50_000; line++) {
      System.out.println("rank " + rank + " line " + line + " " + dots);
    }
  }
}
