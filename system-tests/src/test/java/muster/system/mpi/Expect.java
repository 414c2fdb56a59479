package muster.system.mpi;

import java.util.Objects;
import mpi.MPIException;

/** Assertions for programs, which are launched without the test libraries. */
final class Expect {
  interface Call {
    void run() throws MPIException;
  }

  private Expect() {}

  static void equal(Object actual, Object expected) {
    if (!Objects.deepEquals(actual, expected)) {
      throw new AssertionError(actual + " is not " + expected);
    }
  }

  static void failure(int errorClass, String words, Call call) {
    try {
      call.run();
    } catch (MPIException e) {
      if (e.getErrorClass() == errorClass && e.getMessage().contains(words)) return;
      throw new AssertionError("of class " + e.getErrorClass(), e);
    }
    throw new AssertionError("no failure with " + words);
  }
}
