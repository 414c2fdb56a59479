package muster.runtime.control;

import muster.transport.Rendezvous;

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

  /** Tells the user of something that does not end the job. */
  void warn(String id, String message);

  /** Ends the whole job. Does not return normally. */
  void abort(Abort abort);
}
