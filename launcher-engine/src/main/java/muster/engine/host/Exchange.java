package muster.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** A short program that has been run to its end on a host. */
public record Exchange(int status, String out, String err) {
  private static final int KEPT_BYTES = 4 << 20;
  private static final int QUOTED_LINES = 4;

  /** Writes a program's standard input. */
  @FunctionalInterface
  public interface Input {
    void writeTo(OutputStream stdin) throws IOException;
  }

  /** Runs a program with no input, and kills it at the deadline or on an interrupt. */
  public static Exchange run(HostShell shell, List<String> command, Duration deadline)
      throws IOException, InterruptedException {
    ShellProcess process = shell.start(command);
    try {
      return converse(process, process.stdin(), _ -> {}).await(deadline);
    } catch (IOException | InterruptedException e) {
      process.kill();
      throw e;
    }
  }

  /**
   * Runs a program on the given input. An interrupt ends the input early instead of killing the
   * program, so that it can tidy up.
   */
  public static Exchange feed(HostShell shell, List<String> command, Input input)
      throws IOException, InterruptedException {
    ShellProcess process = shell.start(command);
    Valve stdin = new Valve(process.stdin());
    try {
      return converse(process, stdin, input).await();
    } finally {
      stdin.shut = true;
    }
  }

  /** The start of what the program said went wrong. */
  public String complaint() {
    return HostFindings.printable(err.isBlank() ? out : err)
        .lines()
        .filter(line -> !line.isBlank())
        .limit(QUOTED_LINES)
        .collect(Collectors.joining("\n"));
  }

  private static Background<Exchange> converse(
      ShellProcess process, OutputStream stdin, Input input) {
    Background<String> out = Background.start("stdout", () -> drain(process.stdout()));
    Background<String> err = Background.start("stderr", () -> drain(process.stderr()));
    return Background.start(
        "stdin",
        () -> {
          try (stdin) {
            input.writeTo(stdin);
          } catch (IOException programStoppedReading) {
            // Its status and its own words say why.
          }
          return new Exchange(process.waitFor(), out.await(), err.await());
        });
  }

  private static String drain(InputStream stream) throws IOException {
    String kept = new String(stream.readNBytes(KEPT_BYTES), UTF_8);
    stream.transferTo(OutputStream.nullOutputStream());
    return kept;
  }

  private static final class Valve extends FilterOutputStream {
    private volatile boolean shut;

    Valve(OutputStream stdin) {
      super(stdin);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (shut) throw new IOException("cancelled");
      out.write(bytes, offset, length);
    }
  }
}
