package muster.engine.ssh;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import muster.engine.cluster.Login;
import muster.engine.host.HostShell;

/**
 * Logs in to hosts as the user's own ssh would. Use one connector, from a thread for each host: its
 * logins share jump hosts, unlocked keys and the user's attention.
 */
public final class SshConnector implements AutoCloseable {
  private static final int CONNECT_SECONDS = 15;

  /** A ProxyCommand may have questions of its own for the user. */
  private static final int PROXY_COMMAND_SECONDS = 60;

  private final Prompter prompter;
  private final ReentrantLock floor = new ReentrantLock(true);
  private final Secrets secrets = new Secrets();
  private final JumpHosts jumpHosts = new JumpHosts();

  public SshConnector(Prompter prompter) {
    this.prompter = prompter;
  }

  /**
   * Returns a shell that stays open until it is closed or the host is lost.
   *
   * @throws muster.engine.check.FindingException with one finding, which {@link
   *     muster.engine.host.HostFindings#fold} merges with those of other hosts
   * @throws InterruptedException at once, having let go of everything
   */
  public HostShell connect(String name, Login login) throws InterruptedException {
    return connect(Destination.of(name, login), List.of());
  }

  /** Forgets unlocked keys and passwords. Open shells stay open. */
  @Override
  public void close() {
    secrets.forget();
  }

  /** {@code trail} holds the ProxyJump settings that have led to this destination. */
  private Connection connect(Destination destination, List<String> trail)
      throws InterruptedException {
    long begunNanos = System.nanoTime();
    HostSettings host = SshConfig.resolve(destination);
    Optional<Path> missingKey = host.chosenKey().filter(key -> !Files.isReadable(key));
    if (missingKey.isPresent()) {
      throw host.error(
          "bad-login",
          "cannot be logged in to: the key " + missingKey.get() + " cannot be read",
          "correct the key's path in the project");
    }
    int timeoutSeconds =
        host.number(
            "connecttimeout",
            host.proxyCommand().isPresent() ? PROXY_COMMAND_SECONDS : CONNECT_SECONDS);
    Turn turn = new Turn(prompter, floor, host.flag("batchmode", false), begunNanos);
    return new Handshake(host, link(host, trail, timeoutSeconds), turn, secrets)
        .run(timeoutSeconds);
  }

  private Link link(HostSettings host, List<String> trail, int timeoutSeconds) {
    String chain = host.value("proxyjump").orElse(null);
    if (chain == null) {
      return host.proxyCommand()
          .<Link>map(CommandLink::new)
          .orElseGet(() -> new SocketLink(host, timeoutSeconds));
    }
    if (trail.contains(chain)) {
      throw host.error(
          "ssh-config",
          "is set to be reached through itself",
          "give the jump host ProxyJump none in ~/.ssh/config");
    }
    List<String> longer = new ArrayList<>(trail);
    longer.add(chain);
    Destination jump = Destination.lastOf(chain);
    return new JumpLink(host, jumpHosts.lease(chain, () -> connect(jump, longer)), timeoutSeconds);
  }
}
