package muster.runtime.collective;

/**
 * The scratch memory of a collective. An algorithm that calls another keeps to rooms of its own
 * level.
 */
public enum Room {
  /** For an algorithm that calls no other. */
  INCOMING,
  PARTIAL,
  SPARE,

  /** For one that works host by host. */
  OF_HOST,
  OF_LEADERS,

  /** For one that is a sequence of whole collectives. */
  WHOLE,

  /** For one between two groups. */
  ACROSS,

  /** For the call's own buffers, where they cannot be used as they lie. */
  SENT,
  RECEIVED
}
