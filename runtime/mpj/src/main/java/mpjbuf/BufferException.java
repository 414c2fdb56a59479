package mpjbuf;

/** Programs catch it, though no call here fails in this way. */
public class BufferException extends Exception {
  private static final long serialVersionUID = 1;

  public BufferException(String message) {
    super(message);
  }
}
