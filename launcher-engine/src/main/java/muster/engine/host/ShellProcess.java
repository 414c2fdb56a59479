package muster.engine.host;

import java.io.InputStream;
import java.io.OutputStream;

/**
 * A program started by a {@link HostShell}. Its two output streams hold nothing that the login
 * shell printed first, and end when the connection is lost. Read both: one that is left to fill up
 * stalls the program, and over SSH the whole connection.
 */
public interface ShellProcess {
  /** The status of a program whose connection was lost, as ssh(1) reports it. */
  int LOST = 255;

  /** Buffered, so flush it. Closing it gives the program the end of its input. */
  OutputStream stdin();

  InputStream stdout();

  InputStream stderr();

  /** Waits for the exit status: 128 + N after signal N, or {@link #LOST}. */
  int waitFor() throws InterruptedException;

  /**
   * Ends the program at once and closes its streams, without waiting. An SSH server may refuse the
   * signal, so a program that must not be left behind also exits at the end of its input.
   */
  void kill();
}
