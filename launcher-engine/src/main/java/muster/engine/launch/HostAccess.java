package muster.engine.launch;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.host.HostShell;
import muster.engine.host.LocalShell;
import muster.engine.plan.PlacedHost;
import muster.engine.ssh.Prompter;
import muster.engine.stage.StagedHost;
import muster.engine.stage.StagingListener;

/** How one launch reaches its hosts. */
final class HostAccess implements AutoCloseable {
  HostAccess(Installation installation, Prompter prompter) {}

  HostShell connect(PlacedHost host) {
    if (host.local()) return new LocalShell();
    throw FindingException.error("no-ssh", "only this computer can run ranks so far", null);
  }

  StagedHost stage(HostShell shell, PlacedHost host, List<Path> paths, StagingListener progress) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}
}
