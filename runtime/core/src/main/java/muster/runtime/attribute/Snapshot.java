package muster.runtime.attribute;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.util.HashMap;
import java.util.Map;
import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/**
 * An attribute's value as it was when it was set, which is what programs for Open MPI expect. A
 * value that cannot be serialized, and that Open MPI would refuse, is kept itself.
 */
final class Snapshot {
  private final @Nullable Object shared;
  private final byte @Nullable [] bytes;

  /** The program's classes may come from a loader that the runtime's own cannot see. */
  private final Map<String, Class<?>> classes;

  private Snapshot(
      @Nullable Object shared, byte @Nullable [] bytes, Map<String, Class<?>> classes) {
    this.shared = shared;
    this.bytes = bytes;
    this.classes = classes;
  }

  static Snapshot shared(@Nullable Object value) {
    return new Snapshot(value, null, Map.of());
  }

  static Snapshot of(@Nullable Object value) {
    if (value == null || value instanceof String || value instanceof Integer) return shared(value);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Map<String, Class<?>> classes = new HashMap<>();
    try (ObjectOutputStream out =
        new ObjectOutputStream(bytes) {
          @Override
          protected void annotateClass(Class<?> type) {
            classes.put(type.getName(), type);
          }
        }) {
      out.writeObject(value);
    } catch (IOException notSerializable) {
      return shared(value);
    }
    return new Snapshot(null, bytes.toByteArray(), classes);
  }

  @Nullable Object restore() {
    if (bytes == null) return shared;
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(bytes)) {
          @Override
          protected Class<?> resolveClass(ObjectStreamClass type)
              throws IOException, ClassNotFoundException {
            Class<?> known = classes.get(type.getName());
            return known == null ? super.resolveClass(type) : known;
          }
        }) {
      return in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new MpiError(MpiError.Kind.OTHER, "the attribute cannot be read back: " + e);
    }
  }
}
