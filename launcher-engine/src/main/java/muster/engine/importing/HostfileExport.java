package muster.engine.importing;

import java.util.Objects;
import java.util.stream.Collectors;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Login;

/** Writes a drawing's hosts for mpirun, which knows none of the project's SSH settings. */
public final class HostfileExport {
  private HostfileExport() {}

  /** A host with no slots is left as a comment. A key and a jump host have no place in the form. */
  public static String print(Cluster cluster) {
    return cluster.hosts().stream().map(HostfileExport::line).collect(Collectors.joining());
  }

  private static String line(Host host) {
    Login login = host.login();
    StringBuilder line = new StringBuilder(Objects.equals(host.slots(), 0) ? "# " : "");
    line.append(Objects.requireNonNullElse(login.address(), host.name()));
    if (host.slots() != null) line.append(" slots=").append(host.slots());
    if (login.user() != null) line.append(" username=").append(login.user());
    if (login.port() != null) line.append(" port=").append(login.port());
    if (login.address() != null) line.append(" # ").append(host.name());
    return line.append('\n').toString();
  }
}
