package mpi;

import java.nio.Buffer;
import muster.runtime.MpiError;
import muster.runtime.data.BuiltIn;
import muster.runtime.window.Access;
import muster.runtime.window.Access.Kind;
import muster.runtime.window.Window;
import org.jspecify.annotations.Nullable;

/** The one-sided calls of {@link Win}. See {@link CommBase} for why none is final. */
abstract class WinAccesses {
  @Nullable Window core;
  Errhandler errhandler = MPI.ERRORS_ARE_FATAL;

  final Window core() throws MPIException {
    MPI.rank();
    if (core == null) throw new MpiError(MpiError.Kind.WIN, "the window has been freed");
    return core;
  }

  final MPIException failure(RuntimeException cause) throws MPIException {
    return errhandler.handle(cause);
  }

  /** Writes the origin's items to the target's window. */
  public void put(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType)
      throws MPIException {
    try {
      core()
          .start(
              giving(
                  Kind.PUT,
                  MPI.REPLACE,
                  origin,
                  orgCount,
                  orgType,
                  targetRank,
                  targetDisp,
                  targetCount,
                  targetType));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #put}. The request completes once the buffers here may be used. */
  public Request rPut(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType)
      throws MPIException {
    try {
      return new Request(
          this::failure,
          core()
              .startRequest(
                  giving(
                      Kind.PUT,
                      MPI.REPLACE,
                      origin,
                      orgCount,
                      orgType,
                      targetRank,
                      targetDisp,
                      targetCount,
                      targetType)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Reads items of the target's window into the origin. */
  public void get(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType)
      throws MPIException {
    try {
      core()
          .start(
              taking(origin, orgCount, orgType, targetRank, targetDisp, targetCount, targetType));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #get}. The request completes once the buffers here may be used. */
  public Request rGet(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType)
      throws MPIException {
    try {
      return new Request(
          this::failure,
          core()
              .startRequest(
                  taking(
                      origin, orgCount, orgType, targetRank, targetDisp, targetCount, targetType)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** Combines the origin's items with the target's, each element atomically. */
  public void accumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op)
      throws MPIException {
    try {
      core()
          .start(
              giving(
                  Kind.ACCUMULATE,
                  op,
                  origin,
                  orgCount,
                  orgType,
                  targetRank,
                  targetDisp,
                  targetCount,
                  targetType));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #accumulate}. The request completes once the buffers here may be used. */
  public Request rAccumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op)
      throws MPIException {
    try {
      return new Request(
          this::failure,
          core()
              .startRequest(
                  giving(
                      Kind.ACCUMULATE,
                      op,
                      origin,
                      orgCount,
                      orgType,
                      targetRank,
                      targetDisp,
                      targetCount,
                      targetType)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #accumulate}, and fetches what the target held before. */
  public void getAccumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      Buffer resultAddr,
      int resultCount,
      Datatype resultType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op)
      throws MPIException {
    try {
      core()
          .start(
              fetching(
                  giving(
                      Kind.GET_ACCUMULATE,
                      op,
                      origin,
                      orgCount,
                      orgType,
                      targetRank,
                      targetDisp,
                      targetCount,
                      targetType),
                  resultAddr,
                  resultCount,
                  resultType));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #getAccumulate}. The request completes once the buffers here may be used. */
  public Request rGetAccumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      Buffer resultAddr,
      int resultCount,
      Datatype resultType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op)
      throws MPIException {
    try {
      return new Request(
          this::failure,
          core()
              .startRequest(
                  fetching(
                      giving(
                          Kind.GET_ACCUMULATE,
                          op,
                          origin,
                          orgCount,
                          orgType,
                          targetRank,
                          targetDisp,
                          targetCount,
                          targetType),
                      resultAddr,
                      resultCount,
                      resultType)));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  /** As {@link #getAccumulate}, for one element. */
  public void fetchAndOp(
      Buffer origin, Buffer resultAddr, Datatype dataType, int targetRank, int targetDisp, Op op)
      throws MPIException {
    getAccumulate(
        origin, 1, dataType, resultAddr, 1, dataType, targetRank, targetDisp, 1, dataType, op);
  }

  /** Fetches one element, and replaces it by the origin's if it equals the comparand. */
  public void compareAndSwap(
      Buffer origin,
      Buffer compareAddr,
      Buffer resultAddr,
      Datatype targetType,
      int targetRank,
      int targetDisp)
      throws MPIException {
    try {
      Access access =
          giving(
              Kind.COMPARE_AND_SWAP,
              MPI.REPLACE,
              origin,
              1,
              targetType,
              targetRank,
              targetDisp,
              1,
              targetType);
      core().compare(access, compareAddr);
      core().start(fetching(access, resultAddr, 1, targetType));
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  private Access giving(
      Kind kind,
      Op op,
      Buffer origin,
      int count,
      Datatype type,
      int rank,
      int disp,
      int targetCount,
      Datatype targetType)
      throws MPIException {
    Access access =
        core().begin(kind, Op.of(op)).to(rank, disp, targetCount, Datatype.mapOf(targetType));
    if (kind != Kind.GET_ACCUMULATE || !op.equals(MPI.NO_OP)) {
      core().give(access, origin, count, Datatype.mapOf(type));
    }
    return access;
  }

  private Access taking(
      Buffer origin,
      int count,
      Datatype type,
      int rank,
      int disp,
      int targetCount,
      Datatype targetType)
      throws MPIException {
    Access access =
        core()
            .begin(Kind.GET, BuiltIn.NO_OP)
            .to(rank, disp, targetCount, Datatype.mapOf(targetType));
    return fetching(access, origin, count, type);
  }

  private Access fetching(Access access, Buffer result, int count, Datatype type)
      throws MPIException {
    core().take(access, result, count, Datatype.mapOf(type));
    return access;
  }
}
