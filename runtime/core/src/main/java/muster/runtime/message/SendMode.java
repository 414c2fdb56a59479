package muster.runtime.message;

/** When a send is done. A ready send is a standard one. */
public enum SendMode {
  STANDARD,
  /** Only once its receive has been posted. */
  SYNCHRONOUS,
  /** It works on a copy, so the buffer is free from the start. */
  BUFFERED
}
