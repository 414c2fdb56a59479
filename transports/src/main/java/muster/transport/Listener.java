package muster.transport;

/** What the transports need from the layer above them. */
public interface Listener {
  /** The reader of a peer's frames; always the same one for a peer. */
  FrameReader readerOf(int peer);

  void warn(String id, String message);
}
