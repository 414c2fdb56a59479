package muster.engine.ssh;

import com.jcraft.jsch.Channel;
import com.jcraft.jsch.JSchException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import org.jspecify.annotations.Nullable;

/** A channel that a jump host forwards to the host's SSH port. */
final class JumpLink implements Link {
  /** Above the inner connection's windows, so one slow reader cannot stall the shared jump. */
  private static final int PIPE_BYTES = 16 << 20;

  private final HostSettings host;
  private final JumpHosts.Lease lease;
  private final int timeoutSeconds;
  private final Pipe received = new Pipe(PIPE_BYTES);
  private final AtomicBoolean closed = new AtomicBoolean();
  private volatile @Nullable Channel channel;

  JumpLink(HostSettings host, JumpHosts.Lease lease, int timeoutSeconds) {
    this.host = host;
    this.lease = lease;
    this.timeoutSeconds = timeoutSeconds;
  }

  @Override
  public Streams open() throws IOException, InterruptedException {
    try {
      Channel forward = lease.await().forward(host.hostName(), host.port());
      channel = forward;
      forward.setOutputStream(received.sink());
      forward.connect(Math.clamp(timeoutSeconds * 1000L, 0, Integer.MAX_VALUE));
      if (closed.get()) forward.disconnect();
      return new Streams(received, forward.getOutputStream());
    } catch (JSchException e) {
      throw notForwarded();
    } catch (FindingException e) {
      Finding cause = e.findings().getFirst();
      String message = host.name() + " cannot be reached: the jump host " + cause.message();
      throw new FindingException(
          Finding.error(cause.id(), message, cause.fix()).on(List.of(host.name())));
    }
  }

  @Override
  public void close() {
    if (closed.getAndSet(true)) return;
    received.close();
    Channel forward = channel;
    if (lease.release() || forward == null) return;
    // This writes to the jump host, which may be dead.
    Thread.ofVirtual().start(forward::disconnect);
  }

  private FindingException notForwarded() {
    Channel forward = channel;
    String jump = "cannot be reached from the jump host " + host.value("proxyjump").orElse("");
    // JSch reports the reason code of RFC 4254, 5.1, as the exit status; 1 is "prohibited".
    if (forward != null && forward.getExitStatus() == 1) {
      return host.error(
          "ssh-unreachable",
          jump + ", which does not allow forwarding",
          "ask for AllowTcpForwarding there, or use a ProxyCommand such as ssh JUMP nc %h %p");
    }
    return host.error(
        "ssh-unreachable",
        jump + " on port " + host.port(),
        "check that the jump host knows the name, and that the host is up and runs sshd");
  }
}
