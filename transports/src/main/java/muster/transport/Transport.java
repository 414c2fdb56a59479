package muster.transport;

import muster.libc.PollSet;

/** One way of moving frames, owned by the thread that is inside MPI. */
public interface Transport {
  /** The link to a peer. It connects on demand, and refuses frames until it has. */
  Link link(int peer);

  /**
   * Delivers what has arrived, without blocking, and returns 0 if there was nothing to do. It stops
   * after a frame from each peer: the next may then find its receive posted, which saves a copy.
   */
  int poll();

  /**
   * The owner is about to sleep. Adds the descriptors, beside the doorbell, that should wake it.
   */
  void beforeSleep(PollSet descriptors);

  void afterSleep();

  void close();
}
