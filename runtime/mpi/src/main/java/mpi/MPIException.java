package mpi;

import muster.runtime.MpiError;

/** An MPI call failed. Calls on a communicator throw it only under {@link MPI#ERRORS_RETURN}. */
public final class MPIException extends Exception {
  private static final long serialVersionUID = 1;

  private final int errorClass;

  public MPIException(String message) {
    this(MpiError.Kind.OTHER, message);
  }

  public MPIException(Throwable cause) {
    super(cause);
    errorClass = MpiError.Kind.OTHER.code();
  }

  MPIException(MpiError.Kind kind, String message) {
    super(message);
    errorClass = kind.code();
  }

  /** One of the constants such as {@link MPI#ERR_TRUNCATE}. */
  public int getErrorClass() {
    return errorClass;
  }

  /** The same as the error class. */
  public int getErrorCode() {
    return errorClass;
  }
}
