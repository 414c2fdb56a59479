package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import muster.engine.host.Background;
import muster.engine.host.HostFindings;
import org.jspecify.annotations.Nullable;

/** The standard input and output of the user's ProxyCommand. */
final class CommandLink implements Link {
  private static final int KEPT_BYTES = 1024;

  private final String command;
  private @Nullable Process process;
  private volatile @Nullable Background<String> complaint;
  private boolean closed;

  CommandLink(String command) {
    this.command = command;
  }

  @Override
  public synchronized Streams open() throws IOException {
    if (closed) throw new IOException("cancelled");
    List<String> words =
        File.separatorChar == '\\'
            ? List.of("cmd", "/c", command)
            : List.of(System.getenv().getOrDefault("SHELL", "/bin/sh"), "-c", "exec " + command);
    Process started = new ProcessBuilder(words).start();
    process = started;
    complaint = Background.start("ProxyCommand", () -> lastOf(started.getErrorStream()));
    return new Streams(started.getInputStream(), started.getOutputStream());
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (process == null) return;
    // Through the handle, since Process.destroy would wait on a blocked write and drop stderr.
    process.descendants().forEach(ProcessHandle::destroy);
    process.toHandle().destroy();
  }

  @Override
  public String lastWords() {
    Background<String> said = complaint;
    try {
      String words = said == null ? "" : said.await(Duration.ofSeconds(1));
      return words.isEmpty() ? "" : "\nthe ProxyCommand said: " + words;
    } catch (IOException stillRunning) {
      return "";
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "";
    }
  }

  private static String lastOf(InputStream stderr) throws IOException {
    String last = "";
    byte[] chunk;
    do {
      chunk = stderr.readNBytes(KEPT_BYTES);
      last = last.substring(Math.max(0, last.length() - KEPT_BYTES)) + new String(chunk, UTF_8);
    } while (chunk.length > 0);
    return HostFindings.printable(last).strip();
  }
}
