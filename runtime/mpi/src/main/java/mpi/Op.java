package mpi;

import muster.runtime.MpiError;
import muster.runtime.data.Operation;
import org.jspecify.annotations.Nullable;

/** An operation for reductions: a predefined one such as {@link MPI#SUM}, or the program's own. */
public final class Op implements Freeable {
  private final boolean commutes;
  private @Nullable Operation operation;

  /** The function must be associative. Unless it commutes, it is applied in rank order. */
  public Op(UserFunction function, boolean commute) {
    this(new UserOperation(function, commute));
  }

  Op(Operation operation) {
    this.operation = operation;
    commutes = operation.isCommutative();
  }

  static Operation of(@Nullable Op op) {
    if (op == null || op.operation == null) {
      throw new MpiError(MpiError.Kind.OP, "the operation is null, or has been freed");
    }
    return op.operation;
  }

  public boolean isCommutative() {
    return commutes;
  }

  public boolean isNull() {
    return operation == null;
  }

  @Override
  public void free() throws MPIException {
    if (operation instanceof UserOperation) operation = null;
  }
}
