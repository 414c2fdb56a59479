package muster.examples;

/** What the examples share: reading a size, and failing on a wrong answer. */
final class Answers {
  private Answers() {}

  /** The first argument, which must be a positive number. */
  static int size(String[] args, int byDefault) {
    if (args.length == 0) return byDefault;
    if (!args[0].matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException("the size must be a whole number above 0, not " + args[0]);
    }
    return Integer.parseInt(args[0]);
  }

  static void require(boolean right, String what) {
    if (!right) throw new IllegalStateException("wrong answer: " + what);
  }
}
