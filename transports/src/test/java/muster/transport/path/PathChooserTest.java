package muster.transport.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import muster.transport.Cidr;
import muster.transport.TransportKind;
import muster.transport.param.Parameters;
import org.junit.jupiter.api.Test;

class PathChooserTest {
  private static final HostFacts A =
      host(
          "a",
          nic("docker0", "172.17.0.1/16"),
          nic("eth1", "192.168.1.1/24"),
          nic("ib0", "10.1.0.1/24"));
  private static final HostFacts B =
      host(
          "b",
          nic("docker0", "172.17.0.1/16"),
          nic("eth10", "192.168.1.2/24"),
          nic("ib0", "10.1.0.2/24"));

  private static Nic nic(String name, String address) {
    return new Nic(name, Cidr.parse(address).orElseThrow(), 0, null);
  }

  private static HostFacts host(String name, Nic... nics) {
    return new HostFacts(name, List.of(nics), true);
  }

  private static Route route(HostFacts from, HostFacts to, Map<String, String> parameters) {
    return new PathChooser(Parameters.of(parameters)).choose(from, to, from.equals(to));
  }

  private static List<String> farEnds(Route route) {
    return route.candidates().stream().map(pair -> pair.to().name()).toList();
  }

  @Test
  void aHostUsesSharedMemoryUnderEitherName() {
    assertThat(route(A, A, Map.of()).transport()).isEqualTo(TransportKind.SM);
    assertThat(route(A, A, Map.of("btl", "tcp,vader,self")).transport())
        .isEqualTo(TransportKind.SM);
    assertThat(farEnds(route(A, A, Map.of("btl", "^vader,openib")))).containsExactly("lo");
  }

  @Test
  void aHostWithOnlyLoopbackStillHasTcp() {
    assertThat(farEnds(route(host("a"), host("a"), Map.of("btl", "self,tcp"))))
        .containsExactly("lo");
  }

  @Test
  void anAddressThatBothHostsHaveIsNeverTried() {
    assertThat(farEnds(route(A, B, Map.of()))).containsExactly("ib0", "eth10");
  }

  @Test
  void theFasterLinkComesFirst() {
    Nic fastA = new Nic("eth2", Cidr.parse("10.9.0.1/24").orElseThrow(), 100_000, null);
    Nic fastB = new Nic("eth2", Cidr.parse("10.9.0.2/24").orElseThrow(), 100_000, null);
    Route route =
        route(host("a", A.nics().getLast(), fastA), host("b", B.nics().getLast(), fastB), Map.of());
    assertThat(farEnds(route)).containsExactly("eth2", "ib0");
  }

  @Test
  void filtersMatchWholeNamesAndSubnets() {
    assertThat(farEnds(route(A, B, Map.of("btl_tcp_if_include", "192.168.1.77/24"))))
        .containsExactly("eth10");
    assertThat(farEnds(route(A, B, Map.of("btl_tcp_if_exclude", "ib0,eth"))))
        .containsExactly("eth10");
    assertThat(farEnds(route(A, B, Map.of("btl_tcp_if_exclude", "192.168.1.2/32"))))
        .containsExactly("ib0");
  }

  @Test
  void aFilterThatMatchesNothingDoesNotFallBack() {
    Route route = route(A, B, Map.of("btl_tcp_if_include", "eth1"));
    assertThat(route.transport()).isNull();
    assertThat(route.ruledOut().getLast())
        .startsWith("btl_tcp_if_include eth1 leaves tcp no interface on b")
        .contains("eth10 (192.168.1.0/24)");
  }

  @Test
  void hostsOnDifferentSubnetsGoThroughARouter() {
    Route route =
        route(
            host("a", nic("eth0", "10.1.0.1/24")), host("b", nic("eth0", "10.2.0.1/24")), Map.of());
    assertThat(route.candidates()).singleElement().matches(Route.Candidate::isRouted);
  }

  @Test
  void oneSubnetOnUnjoinedSwitchesIsNoPath() {
    Nic left = new Nic("eth0", Cidr.parse("10.1.0.1/24").orElseThrow(), 0, "left");
    Nic right = new Nic("eth0", Cidr.parse("10.1.0.2/24").orElseThrow(), 0, "right");
    assertThat(route(host("a", left), host("b", right), Map.of()).transport()).isNull();
  }

  @Test
  void unknownNetworksAreNotAbsent() {
    assertThat(route(A, HostFacts.unknown("b"), Map.of()).transport()).isEqualTo(TransportKind.TCP);
  }

  @Test
  void eachRuledOutTransportHasItsReason() {
    assertThat(route(A, B, Map.of("btl", "^tcp")).ruledOut())
        .containsExactly(
            "sm works only within a host",
            "openib is unusable on a: it has no InfiniBand or RoCE adapter",
            "tcp is turned off by btl ^tcp");
  }

  @Test
  void includeWithExcludeIsRefused() {
    assertThatThrownBy(
            () -> route(A, B, Map.of("btl_tcp_if_include", "ib0", "btl_tcp_if_exclude", "lo")))
        .hasMessageContaining("both set");
  }
}
