package muster.transport.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import muster.transport.Cidr;
import muster.transport.TransportKind;
import muster.transport.param.Parameters;
import org.junit.jupiter.api.Test;

class PortChoiceTest {
  private static final Gid LINK_LOCAL_V1 = new Gid(0, Gid.DEFAULT_PREFIX, 1, false, null);
  private static final Gid LINK_LOCAL_V2 = new Gid(1, Gid.DEFAULT_PREFIX, 1, true, null);

  private static VerbsPort infiniBand(String device, int number, long prefix) {
    return new VerbsPort(
        device, number, false, "", 40_000, 7, List.of(new Gid(0, prefix, 1, false, null)), null);
  }

  private static VerbsPort infiniBand(String device, int number) {
    return infiniBand(device, number, Gid.DEFAULT_PREFIX);
  }

  private static VerbsPort roce(Gid... gids) {
    return new VerbsPort("mlx5_0", 1, true, "", 25_000, 0, List.of(gids), null);
  }

  private static Gid ipv4(int index, String address, boolean v2) {
    Cidr cidr = Cidr.parse(address).orElseThrow();
    return new Gid(index, 0, 0xffffL << 32 | Integer.toUnsignedLong(cidr.address()), v2, cidr);
  }

  private static HostFacts host(String name, VerbsPort... ports) {
    Cidr address = new Cidr(0x0a000000 + name.charAt(0), 24);
    return new HostFacts(name, List.of(new Nic("eth0", address, 0, null)), true, List.of(ports));
  }

  private static Route route(HostFacts from, HostFacts to, Map<String, String> parameters) {
    return new PathChooser(Parameters.of(parameters)).choose(from, to, false);
  }

  private static List<Integer> gids(Route route) {
    return List.of(
        route.ports().from().gids().getFirst().index(),
        route.ports().to().gids().getFirst().index());
  }

  @Test
  void aDualPortCardWithOneCableJustWorks() {
    HostFacts dual =
        host("a", infiniBand("mlx4_0", 1).withProblem("is down"), infiniBand("mlx4_0", 2));
    Route route = route(dual, host("b", infiniBand("mthca0", 1)), Map.of());
    assertThat(route.transport()).isEqualTo(TransportKind.OPENIB);
    assertThat(route.ports().from().name()).isEqualTo("mlx4_0:2");
  }

  @Test
  void portsMustShareASubnetPrefix() {
    HostFacts both = host("a", infiniBand("mlx4_0", 1, 1), infiniBand("mlx4_0", 2, 2));
    assertThat(route(both, host("b", infiniBand("qib0", 1, 2)), Map.of()).ports().from().number())
        .isEqualTo(2);
    Route apart = route(both, host("b", infiniBand("qib0", 1, 3)), Map.of());
    assertThat(apart.transport()).isEqualTo(TransportKind.TCP);
    assertThat(apart.ruledOut().getLast())
        .contains("no fabric in common", "b has qib0:1 (InfiniBand subnet 0x3)");
  }

  @Test
  void infiniBandDoesNotReachRoce() {
    assertThat(
            route(
                    host("a", infiniBand("qib0", 1)),
                    host("b", roce(LINK_LOCAL_V1)),
                    Map.of("btl", "verbs"))
                .transport())
        .isNull();
  }

  @Test
  void roceTakesTheRoutableGidOnThePeersSubnet() {
    HostFacts a =
        host(
            "a",
            roce(
                LINK_LOCAL_V1,
                LINK_LOCAL_V2,
                ipv4(2, "10.2.0.1/24", false),
                ipv4(3, "10.2.0.1/24", true),
                ipv4(4, "10.1.0.1/24", false),
                ipv4(5, "10.1.0.1/24", true)));
    HostFacts b =
        host(
            "b",
            roce(
                LINK_LOCAL_V1,
                LINK_LOCAL_V2,
                ipv4(2, "10.1.0.2/24", false),
                ipv4(3, "10.1.0.2/24", true)));
    assertThat(gids(route(a, b, Map.of()))).containsExactly(5, 3);
    assertThat(gids(route(a, b, Map.of("btl_openib_gid_index", "0")))).containsExactly(0, 0);
    assertThat(route(a, b, Map.of("btl_openib_gid_index", "5")).ruledOut().getLast())
        .contains("unusable on b: mlx5_0:1 has no GID 5");
  }

  @Test
  void roceOnDifferentSubnetsIsRoutedAndNotLinkLocal() {
    HostFacts a = host("a", roce(LINK_LOCAL_V2, ipv4(3, "10.1.0.1/24", true)));
    HostFacts b = host("b", roce(LINK_LOCAL_V2, ipv4(3, "10.2.0.1/24", true)));
    assertThat(gids(route(a, b, Map.of()))).containsExactly(3, 3);
  }

  @Test
  void filtersNameAdaptersAndPorts() {
    HostFacts a = host("a", infiniBand("mlx4_0", 1), infiniBand("mlx4_0", 2));
    HostFacts b = host("b", infiniBand("mlx4_0", 1), infiniBand("mlx4_0", 2));
    assertThat(route(a, b, Map.of("btl_openib_if_include", "mlx4_0:2")).ports().to().number())
        .isEqualTo(2);
    assertThat(route(a, b, Map.of("btl_openib_if_exclude", "mlx4_0:1")).ports().to().number())
        .isEqualTo(2);
    assertThat(route(a, b, Map.of("btl_openib_if_exclude", "mlx4_0")).ruledOut().getLast())
        .contains("mlx4_0:1 is left out by btl_openib_if_exclude");
  }

  @Test
  void aHostKnownByNameAloneMayHaveAnAdapter() {
    Map<String, String> verbsOnly = Map.of("btl", "self,openib");
    assertThat(
            route(host("a", infiniBand("qib0", 1)), HostFacts.unknown("b"), verbsOnly).transport())
        .isEqualTo(TransportKind.OPENIB);
    assertThat(route(host("a"), HostFacts.unknown("b"), verbsOnly).transport()).isNull();
  }
}
