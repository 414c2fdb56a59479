package muster.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muster.engine.check.Checker;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.job.PastedLine;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;

/** Times a whole check, from the drawing to the findings with their fixes. */
public final class Rules {
  private static final int HOSTS_IN_RACK = 40;
  private static final List<String> LINES =
      List.of(
          "",
          "--mca btl self,sm,tcp --mca btl_tcp_if_include 10.1.0.0/16",
          "--mca btl_tcp_include ib0 --mca btl self,sm",
          "--target openmpi-4.1 --mca pml ob1 --mca btl_tcp_if_exclude eth0");

  private Rules() {}

  /** Also saves two of the drawings in the folder that it is given. */
  public static void main(String[] args) {
    Path folder = Path.of(args[0]);
    for (int hosts : new int[] {6, 1000}) {
      ProjectFile.write(
          new Project(cluster(hosts), List.of(), folder), folder.resolve(hosts + ".muster.json"));
    }
    for (int hosts : new int[] {1000, 10_000}) {
      for (String line : LINES) {
        Job job = PastedLine.read("mpirun " + line, Job.builder().build()).job();
        double[] millis = new double[hosts == 1000 ? 60 : 9];
        int findings = 0;
        for (int round = 0; round < millis.length; round++) {
          Cluster cluster = cluster(hosts);
          long start = System.nanoTime();
          findings = Checker.check(cluster, job, Path.of("")).findings().size();
          millis[round] = (System.nanoTime() - start) / 1e6;
        }
        double first = millis[0];
        Arrays.sort(millis);
        System.out.printf(
            "%6d hosts  median %6.1f ms  first %6.1f ms  %d findings  %s%n",
            hosts, millis[millis.length / 2], first, findings, line);
      }
    }
  }

  /** Racks of hosts with a bond, a container bridge and a dual-port InfiniBand card. */
  private static Cluster cluster(int size) {
    List<Switch> switches = new ArrayList<>();
    switches.add(new Switch("lan", LinkKind.ETHERNET));
    switches.add(new Switch("spine", LinkKind.INFINIBAND));
    List<Host> hosts = new ArrayList<>();
    List<Cable> cables = new ArrayList<>();
    for (int n = 0; n < size; n++) {
      String rack = "rack" + n / HOSTS_IN_RACK;
      if (n % HOSTS_IN_RACK == 0) {
        switches.add(new Switch(rack, LinkKind.ETHERNET));
        switches.add(new Switch(rack + "-ib", LinkKind.INFINIBAND));
        cables.add(Cable.between(rack, "lan"));
        cables.add(Cable.between(rack + "-ib", "spine"));
      }
      String name = "node" + n;
      String number = n / 250 + "." + (n % 250 + 1) + "/16";
      List<HostInterface> nics =
          List.of(
              HostInterface.of("eth0"),
              HostInterface.of("eth1"),
              HostInterface.of("bond0", "10.0." + number).withMembers(List.of("eth0", "eth1")),
              HostInterface.of("ib0", "10.1." + number).withPort("mlx5_0:1").withMtu(2044),
              HostInterface.of("docker0", "172.17.0.1/16").withBridge(true));
      Adapter card = new Adapter("mlx5_0", LinkKind.INFINIBAND, "mlx5", null, 2);
      hosts.add(new Host(name, 16, nics, List.of(card), Login.DEFAULT));
      cables.add(Cable.between(name + "/eth0", rack));
      cables.add(Cable.between(name + "/eth1", rack));
      cables.add(Cable.between(name + "/mlx5_0:1", rack + "-ib"));
    }
    return new Cluster(switches, hosts, cables);
  }
}
