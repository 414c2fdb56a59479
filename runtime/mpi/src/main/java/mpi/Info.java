package mpi;

import muster.runtime.MpiError;
import muster.runtime.attribute.Hints;
import org.jspecify.annotations.Nullable;

/** Keys with values, which pass hints to other calls. */
@SuppressWarnings("AvoidCommonTypeNames") // The API dictates it.
public final class Info implements Freeable, Cloneable {
  private @Nullable Hints hints;

  /** An empty one. */
  public Info() throws MPIException {
    this(new Hints());
  }

  Info(@Nullable Hints hints) {
    this.hints = hints;
  }

  /** A copy of an argument's hints: none for null and for {@link MPI#INFO_NULL}. */
  static Hints of(@Nullable Info info) {
    return info == null || info.hints == null ? new Hints() : info.hints().copy();
  }

  Hints hints() {
    if (hints == null) {
      throw new MpiError(MpiError.Kind.INFO, "the info is null, or has been freed");
    }
    if (equals(MPI.INFO_ENV)) MPI.fillEnvironment(hints);
    return hints;
  }

  public void set(String key, String value) throws MPIException {
    MPI.COMM_WORLD.run(() -> hints().set(key, value));
  }

  /** Null if the key is not set. */
  public @Nullable String get(String key) throws MPIException {
    return MPI.COMM_WORLD.<@Nullable String>call(() -> hints().get(key));
  }

  public void delete(String key) throws MPIException {
    MPI.COMM_WORLD.run(() -> hints().delete(key));
  }

  /** The number of keys. */
  public int size() throws MPIException {
    return MPI.COMM_WORLD.call(() -> hints().size());
  }

  /** Keys are numbered from 0, in the order in which they were first set. */
  public String getKey(int i) throws MPIException {
    return MPI.COMM_WORLD.call(() -> hints().keyAt(i));
  }

  public Info dup() throws MPIException {
    return MPI.COMM_WORLD.call(() -> new Info(hints().copy()));
  }

  /** As {@link #dup}, with an unchecked exception. */
  @Override
  public Info clone() {
    try {
      return dup();
    } catch (MPIException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  @Override
  public void free() throws MPIException {
    MPI.COMM_WORLD.run(this::hints);
    if (!equals(MPI.INFO_ENV)) hints = null;
  }

  public boolean isNull() {
    return hints == null;
  }
}
