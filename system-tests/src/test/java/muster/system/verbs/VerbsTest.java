package muster.system.verbs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Networks;
import muster.engine.project.ProjectFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real verbs on Soft-RoCE, between two emulated machines. They boot once, for all of pair.sh. */
class VerbsTest {
  private static final Map<String, String> SECTIONS = new HashMap<>();

  @BeforeAll
  @Timeout(value = 16, unit = TimeUnit.MINUTES)
  static void runInGuests() throws Exception {
    Path classes =
        Path.of(VerbsTest.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path log = classes.resolveSibling("verbs.log");
    ProcessBuilder guests =
        new ProcessBuilder(
                System.getProperty("muster.checkout") + "/system-tests/lab/rdma",
                "--pair",
                "bash",
                classes + "/muster/system/verbs/pair.sh",
                System.getProperty("muster.home"),
                classes.toString())
            // The guests see this folder even if the checkout lies under /tmp.
            .directory(Path.of(System.getProperty("muster.checkout")).toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    guests
        .environment()
        .putAll(Map.of("MUSTER_JDK", System.getProperty("java.home"), "LIMIT_S", "900"));
    assertThat(guests.start().waitFor()).as(() -> "see " + log).isZero();
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(process -> process.info().command().orElse("").contains("qemu"));
    for (String section : Files.readString(log).split("(?m)^== ", -1)) {
      String[] nameAndText = section.split("\n", 2);
      if (nameAndText.length == 2) SECTIONS.put(nameAndText[0], nameAndText[1]);
    }
  }

  @Test
  void aJobKeepsTheContractWithSharedMemoryInsideAHostAndVerbsBetween() {
    assertThat(SECTIONS.get("contract")).endsWith("contract kept\n".repeat(3) + "status 0\n");
    // At a kilobyte each, the long messages alone take this many.
    assertThat(Long.parseLong(SECTIONS.get("packets").strip())).isGreaterThan(2400);
  }

  @Test
  void eachObstacleIsNamed() {
    assertThat(SECTIONS.get("locked memory"))
        .contains("rxe0:1 needs", "ulimit -l is 64", "rxe1:1 is down");
    assertThat(SECTIONS.get("permission")).contains("rxe0:1 may not be opened by this user");
    assertThat(SECTIONS.get("provider")).contains("rxe0:1 has no provider");
    assertThat(SECTIONS.get("library")).contains("rxe0:1 needs libibverbs");
  }

  @Test
  void aPortThatGoesDownEndsTheJobWithThatCause() {
    assertThat(SECTIONS.get("pulled cable"))
        .contains("rxe0:1 on node1 went down during the job")
        .endsWith("status 1\n");
  }

  @Test
  void aHostWithNoActivePortGoesOnOverTcpAndSaysSo() {
    assertThat(SECTIONS.get("port down"))
        .containsOnlyOnce("openib is unusable on node1: rxe0:1 is down")
        .contains("using tcp instead", "correct")
        .endsWith("status 0\n");
  }

  @Test
  void discoverDrawsTheBondAndSoftRoceAndLeavesADeadPortUncabled(@TempDir Path folder)
      throws IOException {
    String printed = SECTIONS.get("discover");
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
        .map(card ->
            card.name()
                + " "
                + networks.of(host, card, 1).map(on -> on.subnets().getFirst()).orElse("uncabled"))
        .containsExactly("rxe0 10.1.0.0/24", "rxe1 uncabled");
  }
}
