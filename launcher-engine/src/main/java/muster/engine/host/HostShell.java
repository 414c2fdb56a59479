package muster.engine.host;

import java.io.IOException;
import java.util.List;

/** Starts programs on one host. Any thread may use it, for any number of programs, until closed. */
public interface HostShell extends AutoCloseable {
  /** Starts a program with exactly these words: none is split, expanded or read as shell syntax. */
  ShellProcess start(List<String> command) throws IOException;

  /** False once closed, or once the connection to the host is lost. */
  boolean isOpen();

  /** Lets go of the host. Programs that still run there see the end of their standard input. */
  @Override
  void close();
}
