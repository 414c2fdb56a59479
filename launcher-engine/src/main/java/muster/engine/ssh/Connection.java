package muster.engine.ssh;

import com.jcraft.jsch.Channel;
import com.jcraft.jsch.ChannelExec;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Proxy;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SocketFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.engine.host.Background;
import muster.engine.host.HostShell;
import muster.engine.host.ShellProcess;
import muster.engine.ssh.Watch.Patience;
import org.jspecify.annotations.Nullable;

/** One SSH connection: a session on a link, under watch. */
final class Connection implements HostShell {
  /** A host may wait for the user's phone; this is sshd's own default limit on a login. */
  private static final int LOGIN_SECONDS = 120;

  private static final Duration START_DEADLINE = Duration.ofSeconds(60);
  private static final int KEEP_ALIVE_SECONDS = 5;
  private static final int UNANSWERED_KEEP_ALIVES = 3;

  private final HostSettings host;
  private final Session session;
  private final Link link;
  private final Watch watch;
  private final Set<SshProcess> processes = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Connection(HostSettings host, Session session, Link link, int timeoutSeconds) {
    this.host = host;
    this.session = session;
    this.link = link;
    watch = new Watch(Patience.of(timeoutSeconds), this::close);
  }

  /** Connects and logs in, on the calling thread. */
  void open() throws IOException, InterruptedException, JSchException {
    Link.Streams streams = link.open();
    session.setProxy(new Streams(watch.over(streams.in()), streams.out(), this::close));
    session.setDaemonThread(true);
    session.connect();
    int interval = host.number("serveraliveinterval", KEEP_ALIVE_SECONDS);
    long limit = interval * (host.number("serveralivecountmax", UNANSWERED_KEEP_ALIVES) + 1L);
    watch.allow(new Patience(Math.clamp(limit, 1, Integer.MAX_VALUE), interval, this::keepAlive));
  }

  void hostKeyPassed() {
    watch.allow(Patience.of(LOGIN_SECONDS));
  }

  int overranSeconds() {
    return watch.overranSeconds();
  }

  Channel forward(String hostName, int port) throws JSchException {
    return session.getStreamForwarder(hostName, port);
  }

  @Override
  public ShellProcess start(List<String> command) throws IOException {
    if (command.stream().anyMatch(word -> word.indexOf('\0') >= 0)) {
      throw new IOException("a command cannot hold a NUL character");
    }
    SshProcess process = newProcess();
    try {
      return Background.start(
              "ssh start",
              () -> {
                try {
                  process.start(command, host.environment());
                  return process;
                } catch (JSchException e) {
                  throw isOpen() ? new IOException("the host refused a new session", e) : lost();
                }
              })
          .await(START_DEADLINE);
    } catch (IOException e) {
      process.kill();
      throw e;
    } catch (InterruptedException e) {
      process.kill();
      throw Pipe.interrupted();
    }
  }

  @Override
  public boolean isOpen() {
    return !closed && session.isConnected();
  }

  /** Closes the link alone, which cannot block; JSch's reader then winds up the session. */
  @Override
  public void close() {
    closed = true;
    link.close();
    processes.forEach(SshProcess::abandon);
    watch.stop();
  }

  private SshProcess newProcess() throws IOException {
    try {
      ChannelExec channel = isOpen() ? (ChannelExec) session.openChannel("exec") : null;
      if (channel == null) throw lost();
      SshProcess process = new SshProcess(channel);
      processes.removeIf(SshProcess::hasEnded);
      processes.add(process);
      return process;
    } catch (JSchException e) {
      throw lost();
    }
  }

  private static IOException lost() {
    return new IOException("the connection was lost");
  }

  private void keepAlive() {
    try {
      session.sendKeepAliveMsg();
    } catch (Exception e) {
      close();
    }
  }

  /** How JSch takes a link that is already open. */
  private record Streams(InputStream in, OutputStream out, Runnable onClose) implements Proxy {
    @Override
    public void connect(SocketFactory factory, String hostName, int port, int timeout) {}

    @Override
    public InputStream getInputStream() {
      return in;
    }

    @Override
    public OutputStream getOutputStream() {
      return out;
    }

    @Override
    public @Nullable Socket getSocket() {
      return null;
    }

    @Override
    public void close() {
      onClose.run();
    }
  }
}
