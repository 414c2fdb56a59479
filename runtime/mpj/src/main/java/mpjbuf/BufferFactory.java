package mpjbuf;

/** Where MPJ Express's programs get room for a {@link Buffer}. */
public final class BufferFactory {
  private BufferFactory() {}

  public static RawBuffer create(int size) {
    return () -> size;
  }

  /** The collector reclaims a buffer, so this changes nothing. */
  public static void destroy(RawBuffer buffer) {}
}
