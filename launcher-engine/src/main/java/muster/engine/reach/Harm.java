package muster.engine.reach;

/** What a failed call means for the job, least first. */
enum Harm {
  /** The job may not use that path anyway. */
  NONE,
  /** The job may use it, but has a better one. */
  NO_SPARE,
  /** The job takes its next choice. */
  DETOUR,
  /** The job has no other. */
  FATAL
}
