package muster.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.Drawings;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.job.PastedLine;
import muster.engine.job.Settings;
import muster.engine.plan.FilterMatches;
import muster.engine.plan.Preset;
import muster.engine.plan.Presets;
import muster.transport.param.Parameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
  /** Only someone at the hosts can mend these. */
  private static final Set<String> NO_EDIT =
      Set.of(
          "duplicate-address",
          "split-bond",
          "subnet-by-name",
          "undrawn-host",
          "needs-router",
          "open-mpi-only",
          "partly-on-fabric");

  @TempDir Path folder;

  static List<String> rows() throws IOException {
    return Files.readAllLines(Cases.FOLDER.resolve("rules.txt")).stream()
        .filter(row -> !row.startsWith("#"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("rows")
  void aRuleFiresAloneSparesItsNearMissAndItsFixLeavesTheJobClean(String row) throws IOException {
    Files.writeString(folder.resolve("good"), "node1 slots=2 # Big: yes\nnode2 slots=2\n");
    Files.writeString(folder.resolve("windows"), "node1 slots=2\r\nnode2 slots=2\r\n");
    Files.writeString(folder.resolve("mpich"), "node1:2\nnode2:2\n");
    Files.writeString(folder.resolve("twice"), "node1 slots=1\nnode1 slots=1\n");
    List<String> cells = Stream.of(row.split("\\|", -1)).map(String::strip).toList();
    Cluster cluster = Cases.project(cells.get(0)).cluster();
    String target = cells.get(1).equals(Job.EMBEDDED) ? Job.EMBEDDED : "openmpi-" + cells.get(1);
    String line = cells.get(2).contains("mpirun") ? cells.get(2) : "mpirun " + cells.get(2);
    Job job = PastedLine.read(line, Job.builder().target(target).build()).job();
    List<Finding> findings = Checker.check(cluster, job, folder).findings();
    String heading = cells.get(3);
    boolean quiet = heading.equals("clean") || heading.startsWith("note");
    assertThat(Cases.alarms(findings)).as(row).hasSize(quiet ? 0 : 1);
    if (heading.equals("clean")) return;
    Finding finding = findings.getFirst();
    assertThat(finding.text()).as(row).startsWith(heading).contains(cells.get(4));
    Remedy remedy = finding.remedy();
    if (remedy == null) {
      assertThat(NO_EDIT.contains(finding.id()) || cells.get(0).equals("two-islands"))
          .as(row + " has no fix")
          .isTrue();
      return;
    }
    List<Finding> after =
        Checker.check(remedy.apply(cluster), remedy.apply(job), folder).findings();
    assertThat(Cases.alarms(after)).as(row + " after " + remedy).isEmpty();
  }

  @Test
  void everyRuleHasARow() throws IOException {
    String table = String.join("\n", rows());
    assertThat(Checker.RULES).allSatisfy(rule -> assertThat(table).contains("[" + rule.id() + "]"));
  }

  @Test
  void aDrawingIsCheckedWithoutAJob() {
    assertThat(
            Stream.of(
                    "same-address",
                    "uneven-mtu",
                    "split-bond",
                    "two-islands",
                    "six-hosts",
                    "containers")
                .flatMap(name -> Checker.checkCluster(Cases.project(name).cluster()).stream())
                .map(Finding::id))
        .containsExactly("duplicate-address", "uneven-mtu", "split-bond", "split-subnet");
  }

  @Test
  void everyDeclaredDefaultIsAccepted() {
    for (Target target :
        List.of(Target.EMBEDDED, Target.of("openmpi-4.1"), Target.of("openmpi-5.0"))) {
      for (Parameter parameter : Catalogue.of(target).all()) {
        assertThat(
                Cases.alarms(
                    Checker.checkParameter(target, parameter.name(), parameter.defaultValue())))
            .isEmpty();
      }
    }
  }

  @Test
  void everyPresetLeavesAJobWithoutErrors() {
    Cluster cluster = Cases.project("six-hosts").cluster();
    for (Target target : Target.OFFERED) {
      Job job =
          Drawings.job(
              "--target " + target.word() + " -H node1:2,node2:2 --mca btl_tcp_if_exclude bond0");
      List<Preset> presets = Presets.of(cluster, job);
      assertThat(presets)
          .extracting(Preset::name)
          .contains("TCP over IPoIB", "TCP over Ethernet", "Verbs only");
      for (Preset preset : presets) {
        assertThat(Cases.alarms(Checker.check(cluster, preset.apply(job), folder).findings()))
            .as(target + preset.name())
            .isEmpty();
      }
    }
    assertThat(Presets.of(Cases.project("off-the-fabric").cluster(), Drawings.job("")))
        .extracting(Preset::name)
        .doesNotContain("Verbs only", "TCP over IPoIB");
  }

  @Test
  void aFilterShowsWhatItMatchesForItsTarget() {
    Cluster cluster = Cases.project("prefix-names").cluster();
    List<String> hosts = List.of("node1", "node2");
    assertThat(FilterMatches.of(cluster, Target.of("openmpi-4.1"), Settings.TCP_EXCLUDE, "eth1"))
        .containsExactly(new FilterMatches.Group(hosts, List.of("eth1", "eth10")));
    assertThat(FilterMatches.of(cluster, Target.EMBEDDED, Settings.TCP_EXCLUDE, "eth1"))
        .containsExactly(new FilterMatches.Group(hosts, List.of("eth1")));
  }
}
