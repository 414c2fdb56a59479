package muster.runtime.control;

import java.util.List;

/**
 * How a world came to be.
 *
 * @param slots of all the hosts that the run may use
 * @param parentPort where the ranks that spawned this world wait for it, or empty
 * @param programSizes how many ranks each of its programs has, in order; empty if it has one
 */
public record Lineage(int slots, String parentPort, List<Integer> programSizes) {
  /** Of a world that no launcher started. */
  public static final Lineage NONE = new Lineage(0, "", List.of());

  static Lineage read(FieldReader in) {
    return new Lineage(in.number(), in.text(), in.numbers());
  }

  FieldWriter writeTo(FieldWriter out) {
    return out.number(slots).text(parentPort).numbers(programSizes);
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
    return parentPort.isEmpty() ? "launched" : "spawned";
  }
}
