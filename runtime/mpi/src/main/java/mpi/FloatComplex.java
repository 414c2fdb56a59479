package mpi;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** A view of one {@link MPI#FLOAT_COMPLEX} in a buffer: its real part, then its imaginary part. */
public final class FloatComplex {
  private final FloatBuffer parts;
  private final int realAt;

  private FloatComplex(FloatBuffer parts, int realAt) {
    this.parts = parts;
    this.realAt = realAt;
  }

  public static FloatComplex get(FloatBuffer buffer) {
    return get(buffer, 0);
  }

  /** The index counts complex numbers. */
  public static FloatComplex get(FloatBuffer buffer, int index) {
    return new FloatComplex(buffer, 2 * index);
  }

  public static FloatComplex get(float[] array) {
    return get(array, 0);
  }

  /** The index counts complex numbers. */
  public static FloatComplex get(float[] array, int index) {
    return new FloatComplex(FloatBuffer.wrap(array), 2 * index);
  }

  public static FloatComplex get(ByteBuffer buffer) {
    return get(buffer, 0);
  }

  /** The index counts complex numbers. */
  public static FloatComplex get(ByteBuffer buffer, int index) {
    return new FloatComplex(buffer.asFloatBuffer(), 2 * index);
  }

  public float getReal() {
    return parts.get(realAt);
  }

  public float getImag() {
    return parts.get(realAt + 1);
  }

  public void putReal(float real) {
    parts.put(realAt, real);
  }

  public void putImag(float imag) {
    parts.put(realAt + 1, imag);
  }

  /** The buffer from this number on. */
  public FloatBuffer getBuffer() {
    return realAt == 0 ? parts : MPI.slice(parts, realAt);
  }
}
