package mpi;

import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/** Each rank's objects in one buffer of a collective. Arguments are checked as they are needed. */
interface ObjectShares {
  Slots of(int rank);

  static ObjectShares equal(@Nullable Object buffer, int offset, int count, Datatype type) {
    return rank ->
        new Slots(
            buffer, offset + (long) rank * count * Datatype.given(type).map.extent(), count, type);
  }

  static ObjectShares varying(
      @Nullable Object buffer, int offset, int[] counts, int[] displs, Datatype type) {
    return rank -> {
      MpiError.checkLength(
          "the array of counts", MpiError.given(counts, "the array of counts").length, rank + 1L);
      MpiError.checkLength("displs", MpiError.given(displs, "displs").length, rank + 1L);
      return new Slots(
          buffer, offset + displs[rank] * Datatype.given(type).map.extent(), counts[rank], type);
    };
  }
}
