package muster.runtime.attribute;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a program has cached on one communicator, datatype or window. */
public final class Attributes {
  private final Keyvals keyvals;
  private final Map<Integer, Snapshot> values = new HashMap<>();

  public Attributes(Keyvals keyvals) {
    this.keyvals = keyvals;
  }

  /** Sets one of the attributes that a program can only read. */
  public synchronized void predefine(int key, Object value) {
    values.put(key, Snapshot.shared(value));
  }

  public synchronized void set(int key, @Nullable Object value) {
    keyvals.check(key);
    values.put(key, Snapshot.of(value));
  }

  /** Null if nothing is set. */
  public synchronized @Nullable Object get(int key) {
    Snapshot value = values.get(key);
    if (value == null && !Keyvals.isPredefined(key)) keyvals.check(key);
    return value == null ? null : value.restore();
  }

  public synchronized void delete(int key) {
    if (Keyvals.isPredefined(key) || !values.containsKey(key)) keyvals.check(key);
    values.remove(key);
  }

  /** For a duplicate of the owner. */
  public synchronized Attributes copy() {
    Attributes copy = new Attributes(keyvals);
    copy.values.putAll(values);
    return copy;
  }
}
