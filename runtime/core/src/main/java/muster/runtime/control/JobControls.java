package muster.runtime.control;

/** Finds the job that this process belongs to. */
public final class JobControls {
  private static final JobControl CURRENT = new SoloJob();

  private JobControls() {}

  public static JobControl current() {
    return CURRENT;
  }
}
