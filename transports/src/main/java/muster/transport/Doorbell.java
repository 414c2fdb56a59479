package muster.transport;

import muster.libc.Descriptors;
import muster.libc.PollSet;

/** Lets one thread sleep until another thread or process rings, or a descriptor is ready. */
public final class Doorbell {
  private final Descriptors ofSleeper = new Descriptors();
  private final Descriptors ofRingers = new Descriptors();
  private final PollSet descriptors = new PollSet();
  private final int[] pipe = ofSleeper.createPipe();
  private boolean closed;

  /** What another process opens to ring. */
  public int descriptor() {
    return pipe[1];
  }

  public synchronized void ring() {
    if (!closed) ofRingers.signal(pipe[1]);
  }

  /** Starts the set for the next sleep, with the bell at position 0. */
  public PollSet prepare() {
    descriptors.clear();
    descriptors.add(pipe[0], PollSet.READABLE);
    return descriptors;
  }

  public void sleep(int millis) {
    descriptors.await(millis);
    if (descriptors.isReady(0)) ofSleeper.drain(pipe[0]);
  }

  public synchronized void close() {
    closed = true;
    ofRingers.close(pipe[0]);
    ofRingers.close(pipe[1]);
  }
}
