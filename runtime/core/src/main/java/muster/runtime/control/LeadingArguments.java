package muster.runtime.control;

import java.util.Arrays;

/** The three arguments that MPJ Express puts before a program's own: rank, size and device. */
public final class LeadingArguments {
  /** Set on a rank's JVM when the job asks for them. */
  public static final String PROPERTY = "muster.mpjArguments";

  private static final String DEVICE = "muster";
  private static final int COUNT = 3;

  private LeadingArguments() {}

  static String[] add(String[] own, JobControl job) {
    if (!Boolean.getBoolean(PROPERTY)) return own;
    RankSetup setup = job.setup();
    String[] all = {Integer.toString(setup.rank()), Integer.toString(setup.size()), DEVICE};
    all = Arrays.copyOf(all, COUNT + own.length);
    System.arraycopy(own, 0, all, COUNT, own.length);
    return all;
  }

  public static String[] strip(String[] given) {
    boolean added =
        Boolean.getBoolean(PROPERTY) && given.length >= COUNT && DEVICE.equals(given[COUNT - 1]);
    return added ? Arrays.copyOfRange(given, COUNT, given.length) : given;
  }

  /** Empty unless the program seems to have looked for its arguments behind the missing three. */
  static String advice(Throwable thrown, int argumentCount) {
    if (Boolean.getBoolean(PROPERTY)
        || ClassLoader.getSystemResource("mpi/User_function.class") == null) {
      return "";
    }
    for (int index = argumentCount; index < argumentCount + COUNT; index++) {
      if (("Index " + index + " out of bounds for length " + argumentCount)
          .equals(thrown.getMessage())) {
        return "if it reads args["
            + index
            + "] as under MPJ Express, which puts three arguments first, add --mpj-args";
      }
    }
    return "";
  }
}
