package mpi;

/** A program's own reduction. */
public abstract class User_function {
  public User_function() {}

  /**
   * Sets each item of inoutvec to that of invec combined with it. It may get some items at a time.
   */
  public abstract void Call(
      Object invec, int inoffset, Object inoutvec, int inoutoffset, int count, Datatype datatype)
      throws MPIException;
}
