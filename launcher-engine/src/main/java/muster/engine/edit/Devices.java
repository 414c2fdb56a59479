package muster.engine.edit;

import java.util.List;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.project.Project;

/** Adds hosts and switches. Each comes last in its list, under a name that was free. */
public final class Devices {
  private Devices() {}

  /** With one Ethernet port, and named after the last numbered host: node06 after node05. */
  public static Project addHost(Project project) {
    Cluster cluster = project.cluster();
    if (cluster.hosts().size() >= Job.MAX_HOSTS) throw tooMany();
    String wish =
        cluster.hosts().reversed().stream()
            .map(Host::name)
            .filter(name -> name.matches("\\p{L}[^.:]*\\d"))
            .findFirst()
            .orElse("node1");
    Host host =
        Host.named(NamePool.ofDevices(cluster).claim(wish))
            .withInterfaces(List.of(HostInterface.of("eth0")));
    return project.withCluster(
        new Cluster(
            cluster.switches(), Edits.plus(cluster.hosts(), List.of(host)), cluster.cables()));
  }

  public static Project addSwitch(Project project, LinkKind kind) {
    Cluster cluster = project.cluster();
    String wish =
        switch (kind) {
          case ETHERNET -> "lan";
          case INFINIBAND -> "fabric";
          case MYRINET -> "myrinet";
        };
    var added = new Switch(NamePool.ofDevices(cluster).claim(wish), kind);
    return project.withCluster(
        new Cluster(
            Edits.plus(cluster.switches(), List.of(added)), cluster.hosts(), cluster.cables()));
  }

  static FindingException tooMany() {
    return Edits.refusal("a project holds at most " + Job.MAX_HOSTS + " hosts", "split it");
  }
}
