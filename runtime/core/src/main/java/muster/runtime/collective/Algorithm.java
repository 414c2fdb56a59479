package muster.runtime.collective;

/** The ways to run a collective. In lower case, these are the values that force one. */
enum Algorithm {
  BINARY,
  BRUCK,
  BUTTERFLY,
  CHAIN,
  DIRECT,
  DISSEMINATION,
  DOUBLING,
  HOSTS,
  PAIRWISE,
  RING,
  TREE
}
