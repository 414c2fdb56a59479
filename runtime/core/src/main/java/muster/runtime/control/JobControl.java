package muster.runtime.control;

import java.util.function.Supplier;
import muster.transport.Rendezvous;
import org.jspecify.annotations.Nullable;

/** A rank's line to whatever started it. */
public interface JobControl extends Rendezvous {
  /** This rank's place in the job. */
  RankSetup setup();

  /** The rank has finished MPI.Init. */
  void initialized();

  /** Waits until every rank has reached MPI.Finalize. */
  void finalizeAndWait();

  /** Sends an ACTIVITY, a STALL or a POSITION, from any thread. */
  void report(Frame.Kind kind, byte[] body);

  /** Whether the user has asked for a POSITION since the last call. */
  boolean isAskedWhere();

  /** Asks the launcher, from any thread. What is returned gives null until the reply has come. */
  default Supplier<@Nullable Reply> ask(Question question) {
    return () -> Reply.refused("this job has no launcher");
  }

  /** Tells the user of something that does not end the job. */
  void warn(String id, String message);

  /** Ends the whole job. Does not return normally. */
  void abort(Abort abort);
}
