package muster.engine.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Path;
import java.util.List;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.BondMode;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Login;
import muster.engine.cluster.Rate;
import muster.engine.cluster.Switch;
import muster.engine.edit.AdapterEdits;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import muster.engine.template.HostTemplate.Attachment;
import muster.engine.template.TemplateException.Part;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostTemplateTest {
  private final Cluster six =
      template("192.168.1.1/24", "lan", "10.1.0.0/24").addTo(Cluster.EMPTY, "head node[01-05]");

  @Test
  void hostsAreBondedCabledAndAddressedAndCanBeSaved(@TempDir Path folder) {
    assertThat(six.switches())
        .containsExactly(
            new Switch("lan", LinkKind.ETHERNET),
            new Switch("fabric", LinkKind.INFINIBAND, Rate.of("QDR")));
    assertThat(addresses(six, "head")).containsExactly("192.168.1.1/24", "10.1.0.1/24");
    assertThat(addresses(six, "node05")).containsExactly("192.168.1.6/24", "10.1.0.6/24");
    assertThat(six.cables())
        .hasSize(18)
        .contains(Cable.between("node05/eth1", "lan"), Cable.between("head/qib0:1", "fabric"));

    Path file = folder.resolve("six.muster.json");
    ProjectFile.write(new Project(six, List.of(), folder), file);
    assertThat(ProjectFile.read(file).cluster()).isEqualTo(six);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NODE05     | 192.168.1.9     | lan    | 10.1.0.9 | NAMES          | already has",
        "a,A        | 192.168.1.9     | lan    | 10.1.0.9 | NAMES          | two things",
        "a[3-1]     | 192.168.1.9     | lan    | 10.1.0.9 | NAMES          | backwards",
        "-a         | 192.168.1.9     | lan    | 10.1.0.9 | NAMES          | not a host name",
        "a[1-2]     | 192.168.1.6/16  | lan    | 10.1.0.9 | ADDRESS        | bond0 of node05",
        "a[1-6]     | 192.168.1.250   | lan    | 10.1.0.9 | ADDRESS        | room for 5 hosts",
        "a          | 192.168.1       | lan    | 10.1.0.9 | ADDRESS        | not an address",
        "a          | 192.168.1.9     | fabric | 10.1.0.9 | SWITCH         | is for InfiniBand",
        "a          | 192.168.1.9     | head   | 10.1.0.9 | SWITCH         | two things",
        "a[1-2]     | 10.9.0.2        | lan    | 10.9.0.1 | FABRIC_ADDRESS | the new bond0"
      })
  void aClashIsRefusedAndLaidAtItsPart(
      String names, String address, String lan, String ipoib, Part part, String cause) {
    assertThatExceptionOfType(TemplateException.class)
        .isThrownBy(() -> template(address, lan, ipoib).addTo(six, names))
        .withMessageContaining(cause)
        .matches(refusal -> refusal.part() == part);
  }

  @Test
  void addressesCarryAcrossBytes() {
    assertThat(AddressRun.parse("10.1.0.255/16").take(2))
        .containsExactly("10.1.0.255/16", "10.1.1.0/16");
    assertThat(AddressRun.parse("fd00::ffff").take(2))
        .containsExactly("fd00::ffff/64", "fd00::1:0/64");
    assertThat(AddressRun.parse("10.0.0.0/31").fromFirstUsable().take(2))
        .containsExactly("10.0.0.0/31", "10.0.0.1/31");
  }

  @Test
  void copiesJoinTheSameSwitchesWithFreeAddressesAndTheirOwnSshAddress() {
    Host original =
        six.hosts().getFirst().withLogin(Login.DEFAULT.withAddress("gate").withUser("me"));
    Cluster more = HostCopies.addTo(six, original, "gpu[1-2]");

    assertThat(addresses(more, "gpu2")).containsExactly("192.168.1.8/24", "10.1.0.8/24");
    assertThat(more.cables()).hasSize(24).contains(Cable.between("gpu2/qib0:1", "fabric"));
    assertThat(more.hosts().getLast().login()).isEqualTo(Login.DEFAULT.withUser("me"));
  }

  @Test
  void suggestionsCarryOnFromTheDrawingAndWidenForManyHosts() {
    var next = new Suggestions(six);
    assertThat(next.names()).isEqualTo("node[06-09]");
    assertThat(next.address(LinkKind.INFINIBAND, true, 4)).isEqualTo("10.1.0.7/24");
    assertThat(next.switchName(LinkKind.INFINIBAND, true)).isEqualTo("fabric");
    assertThat(new Suggestions(Cluster.EMPTY).address(LinkKind.ETHERNET, false, 1000))
        .isEqualTo("192.168.1.1/16");
  }

  private static HostTemplate template(String address, String lan, String ipoib) {
    Adapter card = AdapterEdits.common("qle7340").orElseThrow().adapter(0);
    return new HostTemplate(
        8,
        new HostTemplate.Ethernet(2, null, BondMode.LACP, new Attachment(address, lan)),
        new HostTemplate.Fabric(card, new Attachment(ipoib, "fabric")));
  }

  private static List<String> addresses(Cluster cluster, String host) {
    return cluster.host(host).orElseThrow().interfaces().stream()
        .flatMap(nic -> nic.addresses().stream())
        .toList();
  }
}
