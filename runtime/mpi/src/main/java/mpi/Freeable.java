package mpi;

/** Something that a program releases when it has finished with it. */
public interface Freeable {
  void free() throws MPIException;
}
