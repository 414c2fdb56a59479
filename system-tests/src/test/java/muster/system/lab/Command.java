package muster.system.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A process under test. Every wait on it has a deadline, and a missed one shows its output. */
public final class Command implements AutoCloseable {
  private static final int DEADLINE_SECONDS = 110;

  private final List<String> words;
  private final Process process;
  private final Capture out;
  private final Capture err;

  /** How a command ended, and what it printed. */
  public record Result(int status, String out, String err) {
    /** Fails the test unless the status is 0. */
    public Result succeeded() {
      assertThat(status).as("exit status, after:%n%s%s", out, err).isZero();
      return this;
    }
  }

  public Command(ProcessBuilder builder) {
    words = builder.command();
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out = new Capture(process.getInputStream());
    err = new Capture(process.getErrorStream());
  }

  /** Runs a program to its end, with no input. */
  public static Result run(String... words) {
    return new Command(new ProcessBuilder(words)).finish();
  }

  /** The built product with these arguments, ready for a folder or environment to be set. */
  public static ProcessBuilder musterWith(String... arguments) {
    List<String> words =
        new ArrayList<>(List.of(System.getProperty("muster.home") + "/bin/muster"));
    words.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().put("MUSTER_JDK", System.getProperty("java.home"));
    return builder;
  }

  /** Runs the built product to its end, with no input. */
  public static Result muster(String... arguments) {
    return new Command(musterWith(arguments)).finish();
  }

  public Process process() {
    return process;
  }

  /** Writes to standard input. */
  public Command type(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(UTF_8));
    process.getOutputStream().flush();
    return this;
  }

  /** Waits until either stream has shown the text. */
  public Command awaitOutput(String text) {
    await()
        .atMost(Duration.ofSeconds(DEADLINE_SECONDS))
        .until(() -> printed().contains(text) || !(out.reader.isAlive() || err.reader.isAlive()));
    assertThat(printed()).contains(text);
    return this;
  }

  /** Ends standard input and waits for the exit. */
  public Result finish() {
    try {
      process.getOutputStream().close();
      boolean ended = process.waitFor(DEADLINE_SECONDS, SECONDS) && out.ends() && err.ends();
      assertThat(ended).as("%s ends in time, after:%n%s", words, printed()).isTrue();
      return new Result(process.exitValue(), out.text(), err.text());
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(words + " was cut short, after:\n" + printed(), e);
    } finally {
      close();
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  /** Both streams, so far. */
  public String printed() {
    return out.text() + err.text();
  }

  private static final class Capture {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Thread reader;

    Capture(InputStream stream) {
      reader = Thread.ofPlatform().daemon().start(() -> copy(stream, bytes));
    }

    private static void copy(InputStream from, OutputStream to) {
      try {
        from.transferTo(to);
      } catch (IOException closedByKill) {
        // What came before is kept.
      }
    }

    boolean ends() throws InterruptedException {
      return reader.join(Duration.ofSeconds(10));
    }

    String text() {
      return bytes.toString(UTF_8);
    }
  }
}
