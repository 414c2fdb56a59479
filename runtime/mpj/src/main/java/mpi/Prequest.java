package mpi;

import java.util.function.Supplier;
import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/** A send or a receive that can be started any number of times. */
public class Prequest extends Request {
  private @Nullable Supplier<Request> call;

  Prequest(Supplier<Request> call) {
    this.call = call;
  }

  public void Start() throws MPIException {
    if (call == null || state.isActive()) {
      throw MPI.failure(
          new MpiError(
              MpiError.Kind.REQUEST,
              call == null
                  ? "the request has been freed"
                  : "the request is still active: complete it with a wait or a test"));
    }
    become(call.get());
  }

  public static void Startall(Prequest[] requests) throws MPIException {
    MPI.run(() -> {
      for (Prequest request : MpiError.given(requests, "the array of requests")) {
        MpiError.given(request, "a request").Start();
      }
    });
  }

  @Override
  public boolean Is_null() throws MPIException {
    return call == null;
  }

  @Override
  public void Free() throws MPIException {
    super.Free();
    call = null;
  }
}
