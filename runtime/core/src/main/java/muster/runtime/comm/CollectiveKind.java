package muster.runtime.comm;

/** The collectives whose messages are kept apart. */
enum CollectiveKind {
  BARRIER,
  BROADCAST,
  GATHER,
  SCATTER,
  ALL_GATHER,
  ALL_TO_ALL,
  REDUCE,
  ALL_REDUCE,
  REDUCE_SCATTER,
  SCAN
}
