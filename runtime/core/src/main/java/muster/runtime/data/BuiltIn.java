package muster.runtime.data;

/** MPI's predefined operations. Each has a loop of its own for each type, so that it vectorises. */
public enum BuiltIn implements Operation {
  MAX,
  MIN,
  SUM,
  PROD,
  LAND,
  LOR,
  LXOR,
  BAND,
  BOR,
  BXOR,
  MINLOC,
  MAXLOC;

  @Override
  public boolean isCommutative() {
    return true;
  }

  @Override
  public boolean appliesTo(ElementType type) {
    boolean isPair = type == ElementType.INT2;
    boolean isReal = type == ElementType.FLOAT || type == ElementType.DOUBLE;
    return switch (this) {
      case MAX, MIN, SUM, PROD -> !isPair && type != ElementType.BOOLEAN;
      case LAND, LOR, LXOR, BAND, BOR, BXOR -> !isPair && !isReal;
      case MINLOC, MAXLOC -> isPair;
    };
  }

  @Override
  public void combine(ElementType type, Lanes left, Lanes right, int count) {
    switch (type) {
      case DOUBLE -> combine(left.doubles, right.doubles, count);
      case FLOAT -> combine(left.floats, right.floats, count);
      case LONG -> combine(left.longs, right.longs, count);
      case INT -> combine(left.ints, right.ints, count);
      case INT2 -> combinePairs(left.ints, right.ints, count);
      case BYTE, BOOLEAN, CHAR, SHORT -> combineNarrow(type, left, right, count);
    }
  }

  private void combine(double[] a, double[] b, int n) {
    switch (this) {
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      default -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
    }
  }

  private void combine(float[] a, float[] b, int n) {
    switch (this) {
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      default -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
    }
  }

  private void combine(long[] a, long[] b, int n) {
    switch (this) {
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      case PROD -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
      case BAND -> {
        for (int i = 0; i < n; i++) b[i] &= a[i];
      }
      case BOR -> {
        for (int i = 0; i < n; i++) b[i] |= a[i];
      }
      case BXOR -> {
        for (int i = 0; i < n; i++) b[i] ^= a[i];
      }
      default -> {
        for (int i = 0; i < n; i++) b[i] = logical(a[i] != 0, b[i] != 0);
      }
    }
  }

  private void combine(int[] a, int[] b, int n) {
    switch (this) {
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      case PROD -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
      case BAND -> {
        for (int i = 0; i < n; i++) b[i] &= a[i];
      }
      case BOR -> {
        for (int i = 0; i < n; i++) b[i] |= a[i];
      }
      case BXOR -> {
        for (int i = 0; i < n; i++) b[i] ^= a[i];
      }
      default -> {
        for (int i = 0; i < n; i++) b[i] = logical(a[i] != 0, b[i] != 0);
      }
    }
  }

  private void combineNarrow(ElementType type, Lanes left, Lanes right, int count) {
    for (int first = 0; first < count; first += left.longs.length) {
      int step = Math.min(count - first, left.longs.length);
      left.widen(type, first, step);
      right.widen(type, first, step);
      combine(left.longs, right.longs, step);
      right.narrow(type, first, step);
    }
  }

  private void combinePairs(int[] a, int[] b, int n) {
    for (int i = 0; i < 2 * n; i += 2) {
      boolean isBetter = this == MAXLOC ? a[i] > b[i] : a[i] < b[i];
      if (isBetter || (a[i] == b[i] && a[i + 1] < b[i + 1])) {
        b[i] = a[i];
        b[i + 1] = a[i + 1];
      }
    }
  }

  private int logical(boolean a, boolean b) {
    boolean result =
        switch (this) {
          case LAND -> a && b;
          case LOR -> a || b;
          default -> a != b;
        };
    return result ? 1 : 0;
  }
}
