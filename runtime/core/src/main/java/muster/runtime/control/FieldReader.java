package muster.runtime.control;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes apart what a {@link FieldWriter} built. */
public final class FieldReader {
  private final ByteBuffer in;

  public FieldReader(byte[] body) {
    in = ByteBuffer.wrap(body);
  }

  public long wide() {
    return (long) number() << Integer.SIZE | Integer.toUnsignedLong(number());
  }

  public int number() {
    return in.getInt();
  }

  public boolean flag() {
    return number() != 0;
  }

  public byte[] bytes() {
    byte[] value = new byte[number()];
    in.get(value);
    return value;
  }

  public String text() {
    return RawText.decode(bytes());
  }

  public List<Integer> numbers() {
    List<Integer> values = new ArrayList<>();
    for (int left = number(); left > 0; left--) values.add(number());
    return values;
  }

  public List<String> texts() {
    List<String> values = new ArrayList<>();
    for (int left = number(); left > 0; left--) values.add(text());
    return values;
  }

  public Map<String, String> pairs() {
    Map<String, String> values = new LinkedHashMap<>();
    for (int left = number(); left > 0; left--) values.put(text(), text());
    return values;
  }
}
