package muster.engine.run;

import java.io.IOException;

/** Hears of a run from its background threads. */
@FunctionalInterface
public interface RunListener {
  /** Something in the run is new. Comes often and from several threads, so it must not block. */
  void changed(Run run);

  /**
   * Takes the ranks' output, less the traces that were folded. Calls come one at a time, and a slow
   * listener slows the ranks. One that throws ends the job.
   */
  default void output(OutputBlock block) throws IOException {}

  /**
   * A line has waited a while for its end, as a prompt does. {@link #output} will get all of it
   * again once it is whole.
   */
  default void unfinishedLine(OutputBlock soFar) {}
}
