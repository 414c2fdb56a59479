package muster.runtime.control;

import java.util.List;

/**
 * A world's place in its run, which spawning gives more than one.
 *
 * @param run random, and no secret
 * @param firstNumber by which the run shows this world's rank 0; the others follow
 * @param slots of all the hosts that the run may use
 * @param parentPort where the ranks that spawned this world wait for it, or empty
 * @param programSizes how many ranks each of its programs has, in order; empty if it has one
 */
public record Lineage(
    long run, int firstNumber, int slots, String parentPort, List<Integer> programSizes) {
  /** Of a world that no launcher started. */
  public static final Lineage NONE = new Lineage(0, 0, 0, "", List.of());

  static Lineage read(FieldReader in) {
    return new Lineage(in.wide(), in.number(), in.number(), in.text(), in.numbers());
  }

  FieldWriter writeTo(FieldWriter out) {
    return out.wide(run).number(firstNumber).number(slots).text(parentPort).numbers(programSizes);
  }

  public int programOf(int rank) {
    int program = 0;
    int rest = rank;
    while (program < programSizes.size() && rest >= programSizes.get(program)) {
      rest -= programSizes.get(program++);
    }
    return program;
  }

  @Override
  public String toString() {
    return "the world from rank " + firstNumber + " on";
  }
}
