package mpjbuf;

/** Room for a {@link Buffer}. */
public interface RawBuffer {
  int capacity();
}
