package mpi;

import java.lang.foreign.MemorySegment;
import muster.runtime.MpiError;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.ElementType;
import muster.runtime.data.Operands;
import muster.runtime.data.Operation;
import muster.runtime.data.TypeMap;
import org.jspecify.annotations.Nullable;

/** An operation for reductions: a predefined one such as {@link MPI#SUM}, or the program's own. */
public class Op implements Freeable {
  private final @Nullable BuiltIn builtIn;
  private final @Nullable User_function function;
  private final boolean commutes;

  /** The function must be associative. Unless it commutes, it is applied in rank order. */
  public Op(User_function function, boolean commute) throws MPIException {
    builtIn = null;
    this.function = function;
    commutes = commute;
  }

  /** The code is not looked at. */
  public Op(User_function function, boolean commute, int opCode) throws MPIException {
    this(function, commute);
  }

  Op(BuiltIn builtIn) {
    this.builtIn = builtIn;
    function = null;
    commutes = true;
  }

  static Operation on(@Nullable Op op, Datatype type) {
    if (op != null && op.builtIn != null) return op.builtIn;
    return new Own(functionOf(op), op != null && op.commutes, type);
  }

  static User_function functionOf(@Nullable Op op) {
    if (op != null && op.function != null) return op.function;
    throw new MpiError(
        MpiError.Kind.OP,
        op == null || op.builtIn == null
            ? "the operation is null"
            : "MPI." + op.builtIn + " cannot combine objects: make an Op of a User_function");
  }

  /** The collector reclaims an operation, so this changes nothing. */
  @Override
  public void free() throws MPIException {}

  private record Own(User_function function, boolean isCommutative, Datatype datatype)
      implements Operation.Custom {
    @Override
    public void combine(MemorySegment left, MemorySegment right, int count, TypeMap type) {
      ElementType element = datatype.base.element();
      Object result = Operands.toArray(right, element);
      function.Call(Operands.toArray(left, element), 0, result, 0, count, datatype);
      Operands.fromArray(result, right);
    }
  }
}
