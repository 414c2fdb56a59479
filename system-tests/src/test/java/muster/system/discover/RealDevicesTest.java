package muster.system.discover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Networks;
import muster.engine.project.ProjectFile;
import muster.system.lab.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Discovery in the emulated machine, whose kernel has a real bond and real RDMA devices. */
class RealDevicesTest {
  @TempDir Path folder;

  @Test
  void aBondAndSoftRoceAreDrawnAndAPulledCableIsNot() throws IOException {
    String printed =
        Command.run(
                "lab/rdma",
                "env",
                "MUSTER_JDK=" + System.getProperty("java.home"),
                System.getProperty("muster.home") + "/bin/muster",
                "discover",
                "localhost")
            .succeeded()
            .out();
    Cluster cluster =
        ProjectFile.read(Files.writeString(folder.resolve("a.muster.json"), printed)).cluster();
    Host host = cluster.hosts().getFirst();
    assertThat(host.findInterface("bond0"))
        .hasValue(
            new HostInterface(
                "bond0",
                List.of("192.168.1.1/24"),
                1500,
                List.of("eth0", "eth1"),
                "active-backup",
                null));
    Networks networks = Networks.of(cluster);
    assertThat(host.adapters())
        .allMatch(Adapter::isRoce)
        .map(
            card ->
                card.name()
                    + " "
                    + networks
                        .of(host, card, 1)
                        .map(on -> on.subnets().getFirst())
                        .orElse("uncabled"))
        .containsExactly("rxe0 10.1.0.0/24", "rxe1 uncabled");
  }
}
