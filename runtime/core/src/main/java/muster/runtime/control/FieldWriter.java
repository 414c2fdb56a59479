package muster.runtime.control;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;

/**
 * Builds the body of a {@link Frame}, for a {@link FieldReader} to take apart in the same order.
 */
public final class FieldWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  public FieldWriter wide(long value) {
    return number((int) (value >> Integer.SIZE)).number((int) value);
  }

  public FieldWriter number(int value) {
    out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
    return this;
  }

  public FieldWriter flag(boolean value) {
    return number(value ? 1 : 0);
  }

  public FieldWriter bytes(byte[] value) {
    number(value.length);
    out.writeBytes(value);
    return this;
  }

  public FieldWriter text(String value) {
    return bytes(RawText.encode(value));
  }

  public FieldWriter numbers(Collection<Integer> values) {
    number(values.size());
    for (int value : values) number(value);
    return this;
  }

  public FieldWriter texts(Collection<String> values) {
    number(values.size());
    for (String value : values) text(value);
    return this;
  }

  public FieldWriter pairs(Map<String, String> values) {
    number(values.size());
    for (Map.Entry<String, String> pair : values.entrySet()) {
      text(pair.getKey()).text(pair.getValue());
    }
    return this;
  }

  public byte[] toBytes() {
    return out.toByteArray();
  }
}
