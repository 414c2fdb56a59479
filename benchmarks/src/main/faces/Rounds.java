import java.util.Arrays;
import java.util.Locale;

/** Times a step that both ranks take equally often, whichever API it calls. */
final class Rounds {
  static final int[] SIZES = {8, 1024, 65_536};

  interface Step {
    void run() throws Exception;
  }

  private Rounds() {}

  static void measure(String name, int bytes, int repeats, boolean prints, Step step)
      throws Exception {
    double[] micros = new double[25];
    for (int sample = -10; sample < micros.length; sample++) {
      long start = System.nanoTime();
      for (int i = 0; i < repeats; i++) step.run();
      micros[Math.max(0, sample)] = (System.nanoTime() - start) / 1e3 / repeats;
    }
    Arrays.sort(micros);
    if (prints) {
      System.out.printf(Locale.ROOT, "%s %d %.4f%n", name, bytes, micros[micros.length / 2]);
    }
  }

  static int repeats(int bytes) {
    return 50_000_000 / (bytes + 2000);
  }
}
