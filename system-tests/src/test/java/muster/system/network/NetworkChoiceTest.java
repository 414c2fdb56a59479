package muster.system.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows by the kernel's own counters and firewall where a job's messages go. */
class NetworkChoiceTest {
  static final String ADD_DOCKER =
      """
      ip link add docker0 up type bridge; ip addr add 172.17.0.1/16 dev docker0
      ip link add veth0 up master docker0 type veth peer name veth1; ip link set veth1 up
      """;
  static final String REMOVE_DOCKER = "ip link del veth0; ip link del docker0";

  private static final String TWO_HOSTS = "-H node1,node2 ";

  @RegisterExtension final Lab lab = new Lab();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -H node1,node2 --mca btl_tcp_if_include 10.1.0.0/24 | ib0
          -H node1,node2 --mca btl_tcp_if_include bond0       | bond0
          -H node1,node2 --mca btl_tcp_if_exclude lo,ib0      | bond0
          -H node1,node2 --mca btl_tcp_if_exclude 192.168.1.0/24 | ib0
          -H node1:2 --mca btl self,tcp                       | lo
          -H node1:2 --mca btl ^vader                         | lo
          -H node1:2 --mca btl tcp,sm,self                    | ''
          """)
  void messagesTakeTheChosenInterfaceAndNoOther(String options, String nic) throws Exception {
    assertThat(String.join(",", carriers(options))).isEqualTo(nic);
  }

  @Test
  void hostsCannotTalkWithTcpExcluded() throws Exception {
    Result result = run(TWO_HOSTS + "--mca btl ^tcp");
    assertThat(result.status()).isNotZero();
    assertThat(result.err()).contains("error[", "tcp");
  }

  @Test
  void thePortRangeGetsAJobThroughAFirewall() throws Exception {
    for (String node : List.of("node1", "node2")) {
      lab.firewall(node, "ct state new tcp dport != { 22, 7100-7101 } reject with tcp reset");
    }
    assertThat(run(TWO_HOSTS).err()).contains("error[unreachable]");
    assertThat(carriers(TWO_HOSTS + "--mca btl_tcp_port_min_v4 7100 --mca btl_tcp_port_range_v4 2"))
        .containsExactly("ib0");
  }

  @Test
  void aDockerBridgeWithOneAddressOnEveryHostDoesNoHarm() throws Exception {
    for (String node : List.of("node1", "node2")) {
      lab.change(node, ADD_DOCKER, REMOVE_DOCKER);
    }
    assertThat(run(TWO_HOSTS).succeeded().err()).doesNotContain("warning");
  }

  @Test
  void tcpWorksOnAComputerWithOnlyLoopback() throws Exception {
    ProcessBuilder muster = traffic("-np 2 --oversubscribe --mca btl self,tcp");
    String script = "ip link set lo up && \"$@\" && awk '/lo:/ { print $2 }' /proc/net/dev";
    muster.command().addAll(0, List.of("unshare", "--net", "sh", "-c", script, "-"));
    String loopbackBytes = new Command(muster).finish().succeeded().out().strip();
    assertThat(Long.parseLong(loopbackBytes)).isGreaterThan(2L * Traffic.BYTES);
  }

  /** The interfaces over which node1 sent as much as a message. */
  private List<String> carriers(String options) throws URISyntaxException {
    Map<String, Long> before = new HashMap<>();
    for (String nic : List.of("lo", "bond0", "ib0")) before.put(nic, lab.sentBytes("node1", nic));
    run(options).succeeded();
    return before.keySet().stream()
        .filter(nic -> lab.sentBytes("node1", nic) - before.get(nic) >= Traffic.BYTES)
        .toList();
  }

  static Result run(String options) throws URISyntaxException {
    return new Command(traffic(options)).finish();
  }

  private static ProcessBuilder traffic(String options) throws URISyntaxException {
    Path classes =
        Path.of(Traffic.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ProcessBuilder muster = Command.musterWith(("run " + options).split(" +"));
    muster.command().addAll(List.of("java", "-cp", classes.toString(), Traffic.class.getName()));
    return muster;
  }
}
