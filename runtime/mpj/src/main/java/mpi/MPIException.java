package mpi;

/** An MPI call failed. Its message names the call and the argument. */
public class MPIException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public MPIException() {}

  public MPIException(String message) {
    super(message);
  }

  public MPIException(Throwable cause) {
    super(cause);
  }
}
