package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jcraft.jsch.ChannelExec;
import com.jcraft.jsch.JSchException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import muster.engine.host.Background;
import muster.engine.host.ShellProcess;
import muster.engine.text.ShellWords;

/**
 * A program on an exec channel. sshd hands a command to the login shell, and no quoting suits sh,
 * csh and fish alike. So that shell gets one fixed command, which starts sh, and sh reads the real
 * one from the first line of its input. The line travels while the login shell starts.
 */
final class SshProcess implements ShellProcess {
  private static final String START_SH =
      "exec /bin/sh -c 'read -r muster_line; eval \"$muster_line\"'";

  /** Within single quotes: sh sets IFS to a space, a tab and a newline. */
  private static final String QUOTED_NEWLINE = "'\"${IFS#??}\"'";

  private static final int PIPE_BYTES = 256 << 10;
  private static final int AFTER_SIGNAL = 128;

  /** The signals that RFC 4254 names, by their numbers on Linux. */
  private static final List<String> SIGNALS =
      List.of(
          "", "HUP", "INT", "QUIT", "ILL", "", "ABRT", "", "FPE", "KILL", "USR1", "SEGV", "USR2",
          "PIPE", "ALRM", "TERM");

  private final ChannelExec channel;
  private final OutputStream stdin;
  private final Pipe stdout = new Pipe(PIPE_BYTES);
  private final Pipe stderr = new Pipe(PIPE_BYTES);
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile boolean killed;

  SshProcess(ChannelExec channel) throws IOException {
    this.channel = channel;
    stdin = channel.getOutputStream();
  }

  void start(List<String> command, Map<String, String> environment)
      throws IOException, JSchException {
    String marker = "muster-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    environment.forEach(channel::setEnv);
    channel.setCommand(START_SH);
    channel.setOutputStream(new NoiseFilter(marker + "\n", stdout.sink(), stderr.sink(), () -> {}));
    // JSch closes this stream last, with the channel, when the exit status is in.
    channel.setErrStream(
        new NoiseFilter(marker + "\n", stderr.sink(), stderr.sink(), closed::countDown));
    // With a timeout JSch would poll for a reply; the connection's watch ends a wait on a dead
    // host.
    channel.connect();
    String line = "echo " + marker + "; echo " + marker + " >&2; exec " + ShellWords.join(command);
    try {
      stdin.write((line.replace("\n", QUOTED_NEWLINE) + "\n").getBytes(UTF_8));
      stdin.flush();
    } catch (IOException shellHasEnded) {
      // Its status and its own words say why.
    }
    if (killed) kill();
  }

  @Override
  public OutputStream stdin() {
    return stdin;
  }

  @Override
  public InputStream stdout() {
    return stdout;
  }

  @Override
  public InputStream stderr() {
    return stderr;
  }

  @Override
  public int waitFor() throws InterruptedException {
    closed.await();
    if (channel.getExitStatus() >= 0) return channel.getExitStatus();
    String name = killed ? "KILL" : channel.getExitSignal();
    int signal = name == null ? -1 : SIGNALS.indexOf(name);
    return signal > 0 ? AFTER_SIGNAL + signal : LOST;
  }

  boolean hasEnded() {
    return closed.getCount() == 0;
  }

  /** Ends the streams and the wait, as the connection is going. */
  void abandon() {
    stdout.end();
    stderr.end();
    closed.countDown();
  }

  @Override
  public void kill() {
    if (!hasEnded()) killed = true;
    abandon();
    // Writing to a dead host blocks until the connection's watch gives up on it.
    Background.start(
        "ssh kill",
        () -> {
          try {
            if (channel.isConnected()) channel.sendSignal("KILL");
          } finally {
            channel.disconnect();
          }
          return true;
        });
  }
}
