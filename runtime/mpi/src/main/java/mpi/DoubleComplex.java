package mpi;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;

/** A view of one {@link MPI#DOUBLE_COMPLEX} in a buffer: its real part, then its imaginary part. */
public final class DoubleComplex {
  private final DoubleBuffer parts;
  private final int realAt;

  private DoubleComplex(DoubleBuffer parts, int realAt) {
    this.parts = parts;
    this.realAt = realAt;
  }

  public static DoubleComplex get(DoubleBuffer buffer) {
    return get(buffer, 0);
  }

  /** The index counts complex numbers. */
  public static DoubleComplex get(DoubleBuffer buffer, int index) {
    return new DoubleComplex(buffer, 2 * index);
  }

  public static DoubleComplex get(double[] array) {
    return get(array, 0);
  }

  /** The index counts complex numbers. */
  public static DoubleComplex get(double[] array, int index) {
    return new DoubleComplex(DoubleBuffer.wrap(array), 2 * index);
  }

  public static DoubleComplex get(ByteBuffer buffer) {
    return get(buffer, 0);
  }

  /** The index counts complex numbers. */
  public static DoubleComplex get(ByteBuffer buffer, int index) {
    return new DoubleComplex(buffer.asDoubleBuffer(), 2 * index);
  }

  public double getReal() {
    return parts.get(realAt);
  }

  public double getImag() {
    return parts.get(realAt + 1);
  }

  public void putReal(double real) {
    parts.put(realAt, real);
  }

  public void putImag(double imag) {
    parts.put(realAt + 1, imag);
  }

  /** The buffer from this number on. */
  public DoubleBuffer getBuffer() {
    return realAt == 0 ? parts : MPI.slice(parts, realAt);
  }
}
