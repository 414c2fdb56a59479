package mpi;

/** A handle that a program may give up. */
public interface Freeable {
  void free() throws MPIException;
}
