package muster.engine.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.Drawings;
import muster.engine.check.Finding;
import muster.engine.cluster.Cluster;
import muster.engine.plan.Plan;
import muster.engine.plan.Planner;
import muster.engine.reach.Paths;
import muster.engine.reach.Peers;
import muster.engine.reach.Settings;
import muster.runtime.probe.Health;
import muster.runtime.probe.StationFacts;
import muster.transport.Card;
import muster.transport.Cidr;
import muster.transport.path.Gid;
import muster.transport.path.Nic;
import muster.transport.path.VerbsPort;
import org.junit.jupiter.api.Test;

/** What the probe makes of limits and adapters that the test hosts cannot be given. */
class HostHealthTest {
  private static final int AMPLE = Health.UNLIMITED;
  private static final VerbsPort ACTIVE =
      port(false, new Gid(0, Gid.DEFAULT_PREFIX, 1, false, null));

  private final Map<String, StationFacts> hosts = new LinkedHashMap<>();

  @Test
  void littleLockedMemoryMattersOnlyWhereVerbsWouldBeUsed() {
    add(AMPLE, AMPLE, ACTIVE);
    add(AMPLE, 64, ACTIVE);
    add(AMPLE, 64, ACTIVE);
    assertThat(findings(""))
        .singleElement()
        .asString()
        .startsWith("warning[locked-memory]: node[2-3] may lock only 64 KiB");
    assertThat(findings("--mca btl ^openib")).isEmpty();
  }

  @Test
  void aHostWithNoWorkingPortGetsEachReasonButASparePortIsNoNews() {
    add(AMPLE, AMPLE, ACTIVE, ACTIVE.withProblem("is down"));
    add(AMPLE, AMPLE, ACTIVE.withProblem("is down"));
    add(AMPLE, AMPLE, port(false));
    assertThat(findings(""))
        .satisfiesExactly(
            down ->
                assertThat(down)
                    .contains("[verbs-unusable]: node2 cannot use verbs: mlx4_0:1 is down"),
            bare -> assertThat(bare).contains("node3", "has no GID"));
  }

  @Test
  void workingPortsOfTwoLinkLayersArePassedOver() {
    add(AMPLE, AMPLE, ACTIVE);
    add(AMPLE, AMPLE, port(true, new Gid(0, Gid.DEFAULT_PREFIX, 2, true, null)));
    assertThat(findings(""))
        .singleElement()
        .asString()
        .contains("[verbs-passed-over]", "InfiniBand", "RoCE", "tcp would be used");
  }

  @Test
  void tooFewOpenFilesForTheAgentIsAnError() {
    add(AMPLE, AMPLE);
    add(16, AMPLE);
    assertThat(findings("-N 8")).singleElement().asString().startsWith("error[open-files]: node2");
  }

  private void add(int openFiles, int lockedKibibytes, VerbsPort... ports) {
    int number = hosts.size() + 1;
    Nic nic = new Nic("eth0", Cidr.parse("10.0.0." + number + "/24").orElseThrow(), 0, null);
    Map<String, String> names =
        Map.of(Health.OWN_NAME, "", "node1", "10.0.0.1", "node2", "10.0.0.2", "node3", "10.0.0.3");
    Card card = new Card(0, 0, 0, 1024, List.of(nic), List.of(ports));
    hosts.put(
        "node" + number,
        new StationFacts(card, "", new Health(openFiles, lockedKibibytes, AMPLE, names)));
  }

  private static VerbsPort port(boolean roce, Gid... gids) {
    return new VerbsPort("mlx4_0", 1, roce, "", 40_000, 1, List.of(gids), null);
  }

  private List<String> findings(String options) {
    String line = options + " -H " + String.join(",", hosts.keySet());
    Plan plan = Planner.plan(Cluster.EMPTY, Drawings.job(line.strip()), Path.of(""));
    Settings settings = Settings.of(plan.job().parameters()).orElseThrow();
    Paths paths = new Paths(settings, hosts, Peers::all);
    return Stream.concat(
            new HostChecks(plan, hosts, paths, true).findings().stream(),
            VerbsChecks.findings(settings, hosts, paths).stream())
        .map(Finding::text)
        .toList();
  }
}
