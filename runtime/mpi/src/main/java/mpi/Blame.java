package mpi;

/** The communicator, window or file whose error handler deals with a request's failure. */
interface Blame {
  /** Returns the exception for the call to throw, unless the failure ends the job. */
  MPIException failure(RuntimeException cause) throws MPIException;
}
