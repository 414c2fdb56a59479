package muster.engine.launch;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Installation;
import muster.engine.host.HostShell;
import muster.engine.host.LocalShell;
import muster.engine.plan.PlacedHost;
import muster.engine.ssh.Prompter;
import muster.engine.ssh.SshConnector;
import muster.engine.stage.StagedHost;
import muster.engine.stage.Stager;
import muster.engine.stage.StagingListener;
import org.jspecify.annotations.Nullable;

/** How a launch or a probe reaches its hosts. A job on this computer alone loads nothing of SSH. */
public final class HostAccess implements AutoCloseable {
  private final Installation installation;
  private final Prompter prompter;
  private @Nullable SshConnector connector;
  private @Nullable Stager stager;

  public HostAccess(Installation installation, Prompter prompter) {
    this.installation = installation;
    this.prompter = prompter;
  }

  public HostShell connect(PlacedHost host) throws InterruptedException {
    return host.local() ? new LocalShell() : connector().connect(host.name(), host.login());
  }

  public StagedHost stage(
      HostShell shell, PlacedHost host, List<Path> paths, StagingListener progress)
      throws InterruptedException {
    return stager().prepare(shell, host.name(), host.login(), paths, progress);
  }

  private synchronized SshConnector connector() {
    if (connector == null) connector = new SshConnector(prompter);
    return connector;
  }

  private synchronized Stager stager() {
    if (stager == null) stager = new Stager(installation);
    return stager;
  }

  @Override
  public synchronized void close() {
    if (connector != null) connector.close();
  }
}
