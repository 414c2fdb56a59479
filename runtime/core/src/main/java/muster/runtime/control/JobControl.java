package muster.runtime.control;

import java.util.List;

/** A rank's line to whatever started it. */
public interface JobControl {
  /** This rank's place in the job. */
  RankSetup setup();

  /** Publishes how to reach this rank, waits for all ranks to do so, and returns their cards. */
  List<byte[]> exchangeCards(byte[] card);

  /** The rank has finished MPI.Init. */
  void initialized();

  /** Waits until every rank has reached MPI.Finalize. */
  void finalizeAndWait();

  /** Tells the user of something that does not end the job. */
  void warn(String id, String message);

  /** Ends the whole job. Does not return normally. */
  void abort(Abort abort);
}
