package muster.runtime.attribute;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import org.jspecify.annotations.Nullable;

/** The keys and values of an info object, in the order in which the keys were first set. */
public final class Hints {
  public static final int MAX_KEY = 36;
  public static final int MAX_VALUE = 256;

  private final Map<String, String> values;

  public Hints() {
    this(Map.of());
  }

  public Hints(Map<String, String> values) {
    this.values = new LinkedHashMap<>(values);
  }

  public synchronized void set(@Nullable String key, @Nullable String value) {
    String checked = checked(key);
    if (value == null) throw new MpiError(Kind.INFO_VALUE, "the value of " + key + " is null");
    if (value.length() > MAX_VALUE) {
      throw new MpiError(
          Kind.INFO_VALUE, "the value of " + key + " is longer than " + MAX_VALUE + " characters");
    }
    values.put(checked, value);
  }

  public synchronized void setAll(Hints others) {
    values.putAll(others.toMap());
  }

  public synchronized @Nullable String get(@Nullable String key) {
    return values.get(checked(key));
  }

  public synchronized void delete(@Nullable String key) {
    if (values.remove(checked(key)) == null) {
      throw new MpiError(Kind.INFO_NOKEY, "the key " + key + " is not set");
    }
  }

  public synchronized int size() {
    return values.size();
  }

  public synchronized String keyAt(int index) {
    if (index < 0 || index >= values.size()) {
      throw new MpiError(
          Kind.ARG, "the index is " + index + ", but there are " + values.size() + " keys");
    }
    return List.copyOf(values.keySet()).get(index);
  }

  public synchronized Map<String, String> toMap() {
    return new LinkedHashMap<>(values);
  }

  public Hints copy() {
    return new Hints(toMap());
  }

  private static String checked(@Nullable String key) {
    if (key == null || key.isEmpty() || key.length() > MAX_KEY) {
      throw new MpiError(Kind.INFO_KEY, "a key must have 1 to " + MAX_KEY + " characters");
    }
    return key;
  }
}
