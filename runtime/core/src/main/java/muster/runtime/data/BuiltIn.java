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
  MAXLOC,
  /** For one-sided calls: the left operand, which is the origin's. */
  REPLACE,
  /** For one-sided calls: the right operand, which is the target's. */
  NO_OP;

  @Override
  public boolean isCommutative() {
    return this != REPLACE && this != NO_OP;
  }

  public boolean appliesTo(TypeMap type) {
    ElementType element = type.element();
    if (this == REPLACE || this == NO_OP) return true;
    return element == null ? type.size() == 0 : appliesTo(element);
  }

  public boolean appliesTo(ElementType type) {
    boolean isNumber = !type.isPair() && type != ElementType.BOOLEAN;
    boolean isReal = type.first() == ElementType.FLOAT || type.first() == ElementType.DOUBLE;
    return switch (this) {
      case MAX, MIN -> isNumber && !type.isComplex();
      case SUM, PROD -> isNumber;
      case LAND, LOR, LXOR, BAND, BOR, BXOR -> !type.isPair() && !isReal;
      case MINLOC, MAXLOC -> type.isPair();
      case REPLACE, NO_OP -> true;
    };
  }

  /** Replaces each of the first elements of right by left combined with it. */
  void combine(ElementType type, Lanes left, Lanes right, int count) {
    switch (type) {
      case DOUBLE -> combine(left.doubles, right.doubles, count);
      case FLOAT -> combine(left.floats, right.floats, count);
      case LONG -> combine(left.longs, right.longs, count);
      case INT -> combine(left.ints, right.ints, count);
      case BYTE, BOOLEAN, CHAR, SHORT -> combineNarrow(type, left, right, count);
      case FLOAT_COMPLEX -> combineComplex(left.floats, right.floats, 2 * count);
      case DOUBLE_COMPLEX -> combineComplex(left.doubles, right.doubles, 2 * count);
      default -> Pairs.combine(this == MAXLOC, type, left.bytes, right.bytes, count);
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

  private void combineComplex(float[] a, float[] b, int n) {
    if (this == SUM) {
      combine(a, b, n);
      return;
    }
    for (int i = 0; i < n; i += 2) {
      float real = a[i] * b[i] - a[i + 1] * b[i + 1];
      b[i + 1] = a[i] * b[i + 1] + a[i + 1] * b[i];
      b[i] = real;
    }
  }

  private void combineComplex(double[] a, double[] b, int n) {
    if (this == SUM) {
      combine(a, b, n);
      return;
    }
    for (int i = 0; i < n; i += 2) {
      double real = a[i] * b[i] - a[i + 1] * b[i + 1];
      b[i + 1] = a[i] * b[i + 1] + a[i + 1] * b[i];
      b[i] = real;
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
