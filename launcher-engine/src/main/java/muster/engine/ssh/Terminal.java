package muster.engine.ssh;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The controlling terminal. System.console() is of no use once a job's input or output is
 * redirected, so it serves only where there is no /dev/tty.
 */
final class Terminal {
  private static final Path TTY = Path.of("/dev/tty");

  private Terminal() {}

  static boolean exists() {
    if (!Files.exists(TTY)) return console().isPresent();
    try (FileChannel _ = FileChannel.open(TTY, READ, WRITE)) {
      return true;
    } catch (IOException noControllingTerminal) {
      return false;
    }
  }

  /** The line typed in answer; empty at the end of input, or if the terminal cannot be used. */
  static Optional<String> ask(String prompt, boolean echo) throws InterruptedException {
    if (!Files.exists(TTY)) return askConsole(prompt, echo);
    try (FileChannel tty = FileChannel.open(TTY, READ, WRITE)) {
      return echo ? readLine(tty, prompt) : readSecret(tty, prompt);
    } catch (ClosedByInterruptException e) {
      Thread.interrupted();
      throw new InterruptedException();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Optional<String> readSecret(FileChannel tty, String prompt) throws IOException {
    String before = stty("-g").orElseThrow(() -> new IOException("stty failed"));
    // Ctrl-C at the prompt must not leave the terminal mute.
    Thread restore = new Thread(() -> stty(before));
    Runtime.getRuntime().addShutdownHook(restore);
    try {
      if (stty("-echo", "echonl").isEmpty()) throw new IOException("stty failed");
      return readLine(tty, prompt);
    } finally {
      stty(before);
      try {
        Runtime.getRuntime().removeShutdownHook(restore);
      } catch (IllegalStateException shuttingDown) {
        // The hook does the same again.
      }
    }
  }

  private static Optional<String> readLine(FileChannel tty, String prompt) throws IOException {
    ByteBuffer text = StandardCharsets.UTF_8.encode(prompt);
    while (text.hasRemaining()) tty.write(text);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    ByteBuffer next = ByteBuffer.allocate(1);
    while (tty.read(next.clear()) > 0) {
      if (next.get(0) == '\n') return Optional.of(line.toString(StandardCharsets.UTF_8));
      line.write(next.get(0));
    }
    return Optional.empty();
  }

  /** Runs to its end even on an interrupted thread. */
  private static Optional<String> stty(String... settings) {
    ProcessBuilder builder = new ProcessBuilder("stty").redirectInput(TTY.toFile());
    builder.command().addAll(List.of(settings));
    try {
      Process stty = builder.start();
      String out = new String(stty.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return stty.onExit().join().exitValue() == 0 ? Optional.of(out.strip()) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Optional<Console> console() {
    return Optional.ofNullable(System.console()).filter(Console::isTerminal);
  }

  private static Optional<String> askConsole(String prompt, boolean echo) {

    return echo
        ? console().map(found -> found.readLine("%s", prompt))
        : console().map(found -> found.readPassword("%s", prompt)).map(String::new);
  }
}
