package muster.system.discover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Networks;
import muster.engine.discover.Discovery;
import muster.engine.discover.Survey;
import muster.engine.host.HostShell;
import muster.engine.host.LocalShell;
import muster.engine.host.ShellProcess;
import muster.engine.merge.Found;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import muster.engine.ssh.TerminalPrompter;
import muster.engine.text.Ranges;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Discovery of the lab's hosts, which have no Java. */
class DiscoverTest {
  @RegisterExtension final Lab lab = new Lab();

  @TempDir Path folder;

  @Test
  void theLabIsDrawnAsItIsAndTheDrawingChecksClean() throws IOException {
    lab.change("node2", "ip link set ib0 down", "ip link set ib0 up");
    lab.change("node3", "ip link set ib0 mtu 1400", "ip link set ib0 mtu 1500");
    lab.change(
        "node4",
        "ip link add docker0 up type bridge; ip addr add 172.17.0.1/16 dev docker0",
        "ip link del docker0");
    Path file =
        Files.writeString(
            folder.resolve("lab.muster.json"),
            Command.muster("discover", "head", "node[1-4]").succeeded().out());
    Cluster cluster = ProjectFile.read(file).cluster();
    assertThat(
            Networks.of(cluster).all().stream()
                .map(network -> network.subnets() + " " + Ranges.foldHosts(network.hosts())))
        .containsExactly("[192.168.1.0/24] head,node[1-4]", "[10.1.0.0/24] head,node[1,3-4]");
    assertThat(nic(cluster, "node3", "ib0").mtu()).isEqualTo(1400);
    assertThat(nic(cluster, "node4", "docker0").isHostOnly()).isTrue();
    assertThat(cluster.hosts()).allSatisfy(host -> assertThat(host.slots()).isPositive());
    Command.muster("check", "--cluster", file.toString(), "--mca", "btl_tcp_if_include", "bond0")
        .succeeded();
    assertThat(
            Command.muster(
                    "check", "--cluster", file.toString(), "--mca", "btl_tcp_if_include", "ib0")
                .err())
        .contains("error[", "node2");
  }

  @Test
  void hostsThatFailAreFoldedAndTheRestAreKept() {
    lab.firewall("node2", "tcp dport 22 reject with tcp reset");
    lab.firewall("node3", "tcp dport 22 reject with tcp reset");
    Result some = Command.muster("discover", "node[1-4],192.168.1.1");
    assertThat(some.status()).isEqualTo(1);
    assertThat(some.err())
        .containsOnlyOnce("error[")
        .contains("node[2-3] ", "192.168.1.1 is another name for node1");
    assertThat(some.out()).contains("node1/ib0", "node4/ib0").doesNotContain("node2");
    Result none = Command.muster("discover", "node2");
    assertThat(none.status()).isEqualTo(2);
    assertThat(none.out()).isEmpty();
  }

  @Test
  void aDrawingKeepsItsNamesLoginsJobsAndPositions() throws IOException {
    String file =
        Files.writeString(
                folder.resolve("mine.muster.json"),
                """
                {"version": 1, "switches": [{"name": "office", "kind": "ethernet"}],
                 "hosts": [{"name": "big", "ssh": {"address": "node1"}, "interfaces": [{"name": "bond0", "addresses": ["192.168.1.9/24"]}]}],
                 "cables": [["big/bond0", "office"]], "jobs": [{"name": "solve", "command": ["a.jar"]}],
                 "layout": {"positions": {"big": {"x": 1, "y": 2}}}}
                """)
            .toString();
    Project before = ProjectFile.read(Path.of(file));
    assertThat(
            Command.muster("discover", "big,node2", "--cluster", file, "--output", file)
                .succeeded()
                .err())
        .contains(
            "big: change addresses of bond0 from 192.168.1.9/24 to 192.168.1.1/24",
            "node2: add host, cabled to office and lan");
    Project after = ProjectFile.read(Path.of(file));
    assertThat(after.withCluster(before.cluster())).isEqualTo(before);
    assertThat(after.cluster().hosts().getFirst().login().address()).isEqualTo("node1");
    Result again = Command.muster("discover", "--cluster", file).succeeded();
    assertThat(again.err()).contains("agrees");
    assertThat(Path.of(file)).hasContent(again.out());
  }

  @Test
  void anOrdinaryUserWithAnOldIpSeesTheSame() throws IOException, InterruptedException {
    Path ip =
        Files.writeString(
            folder.resolve("ip"),
            "#!/bin/sh\n[ \"$1\" = -j ] && exit 255\nPATH=${PATH#*:} exec ip \"$@\"\n");
    for (Path path : List.of(folder, ip)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
    HostShell asNobody =
        new PrefixedShell(
            List.of(
                "setpriv",
                "--reuid=65534",
                "--regid=65534",
                "--clear-groups",
                "env",
                "PATH=" + folder + ":/usr/bin:/bin"));
    Survey survey = Survey.of(asNobody, "head");
    assertThat(survey.link("ib0").orElseThrow().addresses()).containsExactly("10.1.0.200/24");
    assertThat(survey).isEqualTo(Survey.of(new LocalShell(), "head"));
  }

  @Test
  void aSilentHostHoldsUpNoOtherAndCanBeCancelled() {
    lab.firewall("node1", "tcp dport 22 drop");
    AtomicInteger done = new AtomicInteger();
    List<Host> targets = Discovery.targets("node[1-4]", Cluster.EMPTY);
    FutureTask<Found> task =
        new FutureTask<>(() ->
            Discovery.discover(
                targets,
                new TerminalPrompter(),
                (count, _) -> done.accumulateAndGet(count, Math::max)));
    Thread thread = Thread.ofPlatform().start(task);
    await().atMost(Duration.ofSeconds(60)).until(() -> done.get() >= 3);
    thread.interrupt();
    assertThatThrownBy(() -> task.get(60, TimeUnit.SECONDS))
        .hasCauseInstanceOf(InterruptedException.class);
    await()
        .until(() ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(each -> each.getName().equals("survey")));
  }

  private static HostInterface nic(Cluster cluster, String host, String name) {
    return cluster.host(host).flatMap(each -> each.findInterface(name)).orElseThrow();
  }

  private record PrefixedShell(List<String> prefix) implements HostShell {
    @Override
    public ShellProcess start(List<String> command) throws IOException {
      return new LocalShell().start(Stream.concat(prefix.stream(), command.stream()).toList());
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void close() {}
  }
}
