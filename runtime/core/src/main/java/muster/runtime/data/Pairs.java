package muster.runtime.data;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** MINLOC and MAXLOC. Of equal values, the one with the lower index wins. */
final class Pairs {
  private static final VarHandle SHORTS = view(short[].class);
  private static final VarHandle INTS = view(int[].class);
  private static final VarHandle LONGS = view(long[].class);

  private Pairs() {}

  private static VarHandle view(Class<?> array) {
    return MethodHandles.byteArrayViewVarHandle(array, ByteOrder.nativeOrder());
  }

  static void combine(boolean highest, ElementType pair, byte[] left, byte[] right, int count) {
    int bytes = pair.bytes();
    int index = pair.first().bytes();
    for (int at = 0; at < count * bytes; at += bytes) {
      long a = key(pair.first(), left, at);
      long b = key(pair.first(), right, at);
      boolean leftWins =
          a == b
              ? key(pair.second(), left, at + index) < key(pair.second(), right, at + index)
              : (a > b) == highest;
      if (leftWins) System.arraycopy(left, at, right, at, bytes);
    }
  }

  /** A long that sorts as the number does, with the two zeros equal and NaN above all. */
  private static long key(ElementType type, byte[] bytes, int at) {
    return switch (type) {
      case SHORT -> (short) SHORTS.get(bytes, at);
      case INT -> (int) INTS.get(bytes, at);
      case FLOAT -> key(Float.intBitsToFloat((int) INTS.get(bytes, at)));
      case DOUBLE -> key(Double.longBitsToDouble((long) LONGS.get(bytes, at)));
      default -> (long) LONGS.get(bytes, at);
    };
  }

  private static long key(double value) {
    long bits = Double.doubleToLongBits(value);
    return bits < 0 ? Long.MIN_VALUE - bits : bits;
  }
}
