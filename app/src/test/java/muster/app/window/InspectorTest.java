package muster.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.app.window.inspector.InspectorViewModel;
import muster.app.window.inspector.Sheet.Field;
import muster.app.window.template.TemplateForm;
import muster.engine.check.Finding;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.job.Job;
import muster.engine.layout.Subject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectorTest extends SessionFixture {
  private InspectorViewModel inspector;

  /** Each host's interfaces are eth0, eth1, bond0 and ib0, in that order. */
  @BeforeEach
  void drawThreeHosts() {
    session.files.startEmpty();
    session.addHosts.run();
    TemplateForm form = session.template.form().getValue();
    form.names.text.set("head,node[1-2]");
    form.ports.text.set("2");
    form.card.text.set("QLE7340");
    session.template.confirm();
    inspector = new InspectorViewModel(session.project, session.selection);
  }

  @Test
  void aCardOfAnotherMakeKeepsItsCableAndItsIpoibAndCanBeUndone() {
    Cluster before = cluster();
    select("head");
    assertThat(enter("adapter-0-card", "ConnectX-2")).isEmpty();

    assertThat(cluster().cables()).hasSize(9).contains(Cable.between("head/mlx4_0:1", "fabric"));
    assertThat(nic("head", "ib0").port()).isEqualTo("mlx4_0:1");
    assertThat(nic("head", "ib0").addresses()).containsExactly("10.1.0.1/24");
    session.project.undo();
    assertThat(cluster()).isEqualTo(before);
    session.project.redo();
    assertThat(field("adapter-0-driver").value()).isEqualTo("mlx4");
  }

  @ParameterizedTest
  @CsvSource({"mhqh29b, MHQH29B-XTR", "ConnectX-5, MCX555A-ECAT", "Mellanox, Mellanox"})
  void aCardIsNamedByItsFamilyOrThePartNumbersStemAndOtherTextIsKept(String typed, String model) {
    select("head");
    assertThat(enter("adapter-0-card", typed)).isEmpty();
    assertThat(cluster().hosts().getFirst().adapters().getFirst().model()).isEqualTo(model);
  }

  @ParameterizedTest
  @CsvSource({"head/eth1, Port eth1", "head/qib0:1, InfiniBand card"})
  void aSelectedPortLeadsToItsSection(String port, String title) {
    session.selection.select(Subject.port(Cable.End.parse(port)));
    assertThat(inspector.sectionOfSelectedPort().orElseThrow().title()).isEqualTo(title);
  }

  @Test
  void aFaultInTheDrawingIsListedOnceWithOrWithoutAJob() {
    Cluster drawn = cluster();
    List<Host> hosts = new ArrayList<>(drawn.hosts());
    hosts.set(2, hosts.get(2).withInterfaces(hosts.get(1).interfaces()));
    session.project.editCluster("Break", _ -> new Cluster(drawn.switches(), hosts, drawn.cables()));
    tasks.settle();
    List<Finding> alone = session.problems.findings().getValue();
    assertThat(alone).extracting(Finding::id).contains("duplicate-address");

    session.project.addJob(Job.builder().build());
    tasks.settle();
    assertThat(session.problems.findings().getValue())
        .filteredOn(each -> each.id().equals("duplicate-address"))
        .hasSameSizeAs(
            alone.stream().filter(each -> each.id().equals("duplicate-address")).toList());
  }

  @Test
  void valuesThatDifferShowAsMixedAndOutliveAnEditOfAnotherField() {
    select("head");
    enter("host-slots", "16");
    select("head", "node1", "node2");
    assertThat(field("host-slots").value()).isNull();

    enter("host-user", "me");
    assertThat(cluster().hosts()).extracting(Host::slots).containsExactly(16, null, null);
    assertThat(cluster().hosts()).allMatch(host -> "me".equals(host.login().user()));
  }

  @Test
  void addressesAndNamesCountUpAcrossTheSelection() {
    select("node2", "node1");
    assertThat(enter("interface-2-address", "192.168.1.3")).isEmpty();
    assertThat(enter("host-name", "node[2-3]")).isEmpty();

    assertThat(nic("node3", "bond0").addresses()).containsExactly("192.168.1.4/24");
    assertThat(field("interface-2-address").note()).isEqualTo("Counts up to 192.168.1.4");
    assertThat(session.selection.hosts()).containsExactly("node2", "node3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "host-name           | node1       | already named",
        "host-slots          | many        | whole number",
        "host-port           | 65536       | 1 to 65535",
        "host-jump           | -oProxy     | a jump host",
        "interface-0-mtu     | 9           | 68 to 65536",
        "interface-0-rate    | fast        | not a rate",
        "interface-0-cable   | fabric      | is InfiniBand",
        "interface-0-cable   | node1/eth0  | two cables",
        "interface-2-address | 192.168.1.2 | bond0 of node1",
        "interface-2-members | eth0 eth7   | eth7",
        "adapter-0-card      | Myri-10G    | unplug"
      })
  void badInputIsExplainedAndChangesNothing(String id, String text, String cause) {
    Cluster before = cluster();
    select("head");
    assertThat(enter(id, text)).hasValueSatisfying(why -> assertThat(why).contains(cause));
    assertThat(cluster()).isSameAs(before);
  }

  @Test
  void whateverTheAddMenuOffersCanBeAddedAndEverySectionRemoved() {
    select("head", "node1");
    enter("adapter-0-ports", "2");
    for (int at = 0; at < inspector.sheet().getValue().additions().size(); at++) {
      assertThat(inspector.run(inspector.sheet().getValue().additions().get(at))).isEmpty();
    }
    assertThat(cluster().hosts().getFirst().adapters()).hasSize(4);
    while (inspector.sheet().getValue().sections().getLast().removal() != null) {
      assertThat(inspector.run(inspector.sheet().getValue().sections().getLast().removal()))
          .isEmpty();
    }
    assertThat(cluster().hosts().getFirst()).isEqualTo(Host.named("head"));
    assertThat(cluster().cables()).hasSize(3);
  }

  @Test
  void aSwitchAndACableAreEditedAndStaySelected() {
    session.selection.select(Subject.networkSwitch("lan"));
    enter("switch-name", "office");
    enter("switch-rate", "10 Gb/s");
    assertThat(field("switch-rate").value()).isEqualTo("10G");
    assertThat(enter("switch-kind", "Myrinet")).isPresent();

    select("node1");
    enter("interface-0-cable", "Uncabled");
    session.selection.select(Subject.of(Cable.between("head/eth0", "office")));
    assertThat(enter("cable-to", "node1/eth0")).isEmpty();
    assertThat(session.selection.only())
        .isEqualTo(Subject.of(Cable.between("head/eth0", "node1/eth0")));
  }

  private void select(String... hosts) {
    session.selection.selectHosts(List.of(hosts));
  }

  private Optional<String> enter(String id, String text) {
    return inspector.enter(field(id), text);
  }

  private Field field(String id) {
    return inspector.sheet().getValue().sections().stream()
        .flatMap(section -> section.rows().stream())
        .filter(row -> row.id().equals(id))
        .map(Field.class::cast)
        .findFirst()
        .orElseThrow();
  }

  private HostInterface nic(String host, String name) {
    return cluster().host(host).orElseThrow().findInterface(name).orElseThrow();
  }

  private Cluster cluster() {
    return session.project.project().cluster();
  }
}
