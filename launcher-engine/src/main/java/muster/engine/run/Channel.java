package muster.engine.run;

/** Which of its two streams a rank wrote to. */
public enum Channel {
  STDOUT,
  STDERR
}
