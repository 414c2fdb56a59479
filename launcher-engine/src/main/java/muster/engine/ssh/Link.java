package muster.engine.ssh;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The bytes to and from an SSH server: a socket, a jump host's channel or a ProxyCommand. */
interface Link {
  /** Connects, or throws a FindingException that says why not. */
  Streams open() throws IOException, InterruptedException;

  /** Ends the streams without blocking. Any thread may call it, at any time and more than once. */
  void close();

  /** What the link knows of why it ended, as further lines of a message. */
  default String lastWords() {
    return "";
  }

  record Streams(InputStream in, OutputStream out) {}
}
