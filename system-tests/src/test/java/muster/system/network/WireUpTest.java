package muster.system.network;

import static muster.system.network.NetworkChoiceTest.run;
import static org.assertj.core.api.Assertions.assertThat;

import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Launches behind real firewalls on ib0, while SSH gets through on bond0. */
class WireUpTest {
  @RegisterExtension final Lab lab = new Lab();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          node1 node2 node3 | ct state new reject | node[1-3] | node[1-3] cannot connect to each other on 10.1.0.0/24 (ib0): connection refused
          node1 node2 node3 | drop                | node[1-3] | node[1-3] cannot connect to each other on 10.1.0.0/24 (ib0): timed out
          node3             | drop                | node3     | node[1-2] cannot connect to node3 at 10.1.0.3 (ib0): timed out
          node3             | ct state new reject with icmp type host-prohibited | node3 | node[1-2] cannot connect to node3 at 10.1.0.3 (ib0): no route to host
          """)
  void aChosenNetworkThatIsBlockedStopsTheLaunchBeforeAnyRank(
      String hosts, String rule, String culprit, String fact) {
    for (String host : hosts.split(" ")) lab.firewall(host, "iifname ib0 " + rule);
    Result result =
        Command.muster("run", "-H", "node[1-3]", "--mca", "btl_tcp_if_include", "ib0", "hostname");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .contains(
            "error[unreachable]: " + fact, "a firewall on " + culprit + " is the likely cause")
        .contains("or use --mca btl_tcp_if_include 192.168.1.0/24");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          node2       | drop
          node1       | ct state new reject
          """)
  void aBlockedNetworkThatWasNotChosenIsPassedOverWithOneWarning(String host, String rule)
      throws Exception {
    lab.firewall(host, "iifname ib0 " + rule);
    long before = lab.sentBytes("node1", "bond0");
    // A rank that tried ib0 would add a warning of its own.
    assertThat(run("-H node1,node2 --mca btl_tcp_connect_timeout 1").succeeded().err())
        .containsOnlyOnce("warning[")
        .contains("warning[network-passed-over]", "(ib0)", "using 192.168.1.0/24 (bond0) instead");
    assertThat(lab.sentBytes("node1", "bond0") - before).isGreaterThan(Traffic.BYTES);
  }
}
