package muster.engine.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** This computer, which needs neither SSH nor a shell. */
public final class LocalShell implements HostShell {
  @Override
  public ShellProcess start(List<String> command) throws IOException {
    return new LocalProcess(new ProcessBuilder(command).start());
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}

  private record LocalProcess(Process process) implements ShellProcess {
    @Override
    public OutputStream stdin() {
      return process.getOutputStream();
    }

    @Override
    public InputStream stdout() {
      return process.getInputStream();
    }

    @Override
    public InputStream stderr() {
      return process.getErrorStream();
    }

    @Override
    public int waitFor() throws InterruptedException {
      return process.waitFor();
    }

    @Override
    public void kill() {
      process.destroyForcibly();
    }
  }
}
