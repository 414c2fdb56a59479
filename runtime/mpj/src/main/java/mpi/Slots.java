package mpi;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/**
 * The elements of an array of references that some items of a datatype cover, in a message's order.
 */
final class Slots {
  private final @Nullable Object[] array;
  private final int[] indices;

  Slots(@Nullable Object buffer, long offset, int count, Datatype type) {
    if (!type.ofObjects) {
      throw new MpiError(MpiError.Kind.TYPE, "one datatype is for objects, and the other is not");
    }
    long size = type.map.bytes(count);
    array = size == 0 ? new Object[0] : references(buffer);
    long lowest = offset + type.map.lowest(count);
    long highest = offset + type.map.highest(count);
    if (size > 0 && (lowest < 0 || highest > array.length)) {
      throw new MpiError(
          MpiError.Kind.COUNT,
          "the call needs elements "
              + lowest
              + " to "
              + (highest - 1)
              + ", but the buffer holds "
              + array.length);
    }
    indices = new int[Math.toIntExact(size)];
    if (size > 0) {
      type.map.walk(0, size, (at, position, length) -> cover(offset + at, position, length));
    }
  }

  private void cover(long first, long position, long length) {
    for (int i = 0; i < length; i++) indices[(int) position + i] = (int) first + i;
  }

  private static @Nullable Object[] references(@Nullable Object buffer) {
    if (buffer instanceof Object[] array) return array;
    throw new MpiError(
        MpiError.Kind.BUFFER,
        "MPI.OBJECT needs an array of objects, but the buffer is "
            + (buffer == null ? "null" : "of type " + buffer.getClass().getSimpleName()));
  }

  int size() {
    return indices.length;
  }

  /** The objects, serialized together, so that what they share is still shared when they arrive. */
  byte[] write() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeInt(indices.length);
      for (int index : indices) out.writeObject(array[index]);
    } catch (NotSerializableException e) {
      throw new MpiError(
          MpiError.Kind.TYPE, e.getMessage() + " cannot be sent: make it Serializable");
    } catch (IOException e) {
      throw new MpiError(MpiError.Kind.TYPE, "the objects cannot be serialized: " + e);
    }
    return bytes.toByteArray();
  }

  /** The reverse of {@link #write}. There may be fewer objects than slots. */
  void read(byte[] bytes, int from, int length) {
    if (length == 0) return;
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes, from, length))) {
      int count = in.readInt();
      if (count > indices.length) {
        throw new MpiError(
            MpiError.Kind.TRUNCATE,
            count + " objects were sent, but the count here is " + indices.length);
      }
      for (int i = 0; i < count; i++) array[indices[i]] = in.readObject();
    } catch (ArrayStoreException e) {
      throw new MpiError(
          MpiError.Kind.TYPE,
          "a "
              + e.getMessage()
              + " came, which does not fit in a "
              + array.getClass().getSimpleName());
    } catch (IOException | ClassNotFoundException e) {
      throw new MpiError(MpiError.Kind.TYPE, "the objects cannot be read: " + e);
    }
  }

  void read(byte[] bytes) {
    read(bytes, 0, bytes.length);
  }
}
