package muster.engine.reach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import muster.engine.check.Finding;
import muster.engine.job.Job;
import muster.engine.reach.Diagnosis.Audience;
import muster.runtime.probe.Answer;
import muster.runtime.probe.Reach;
import muster.runtime.probe.StationFacts;
import muster.transport.Card;
import muster.transport.Cidr;
import muster.transport.path.Detours;
import muster.transport.path.Gid;
import muster.transport.path.Nic;
import muster.transport.path.VerbsPort;
import org.junit.jupiter.api.Test;

/** Hosts n1, n2 and so on have eth0 and ib0. The calls' answers are given, not made. */
class PathsTest {
  private static final Map<String, String> ON_IB = Map.of("btl_tcp_if_include", "ib0");

  @Test
  void aHostThatCannotCallOutIsTheSuspectAndTheFixChoosesTheWorkingNetwork() {
    Map<String, String> parameters = Map.of("btl_tcp_if_exclude", "eth0");
    Paths paths = answered(4, parameters, (from, _) -> from.equals("n2") ? Reach.TIMED_OUT : null);
    Finding finding = only(paths, Audience.LAUNCH);
    assertThat(finding.text())
        .startsWith("error[unreachable]: n2 cannot connect to n[1,3-4] on 10.1.0.0/16 (ib0)")
        .contains("a firewall on n2 is");
    assertThat(finding.remedy().apply(Job.builder().parameters(parameters).build()).parameters())
        .isEqualTo(Map.of("btl_tcp_if_include", "10.2.0.0/16"));
  }

  @Test
  void ofTwoHostsTheOneThatRefusesIsTheSuspect() {
    Paths paths = answered(2, ON_IB, (_, to) -> to.equals("n2") ? Reach.REFUSED : Reach.TIMED_OUT);
    assertThat(only(paths, Audience.LAUNCH).message()).contains("a firewall on n2 is");
  }

  @Test
  void oneBlockedPairBlamesNoHostAndIsAvoidedAlone() {
    Paths paths =
        answered(4, Map.of(), (from, to) -> (from + to).equals("n1n3") ? Reach.NO_ROUTE : null);
    Finding finding = only(paths, Audience.LAUNCH);
    assertThat(finding.id()).isEqualTo("network-passed-over");
    assertThat(finding.hosts()).containsExactly("n1", "n3");
    assertThat(finding.message()).contains("between these");
    assertThat(paths.detours().ends()).containsExactly(0x0a010001, 0x0a010003);
  }

  @Test
  void aBlockedNetworkMattersOnlyAsFarAsTheJobWouldUseIt() {
    Paths onEthernet = answered(3, Map.of("btl_tcp_if_include", "eth0"), (_, _) -> Reach.REFUSED);
    assertThat(new Diagnosis(onEthernet, Audience.LAUNCH).failedCalls()).isEmpty();
    assertThat(only(onEthernet, Audience.PROBE).text()).startsWith("note[");
    Paths free = answered(3, Map.of(), (_, _) -> Reach.REFUSED);
    assertThat(only(free, Audience.PROBE).text()).startsWith("warning[");
    assertThat(only(free, Audience.OPEN_MPI).text()).startsWith("error[");
  }

  @Test
  void amongAThousandHostsEachCallsASampleAndADeafHostIsAvoidedByAll() {
    Paths paths = answered(1000, Map.of(), (_, to) -> to.equals("n77") ? Reach.TIMED_OUT : null);
    assertThat(paths.pairs()).hasSize(1000 * Peers.SAMPLE);
    assertThat(paths.detours().ends()).containsExactly(0x0a010000 + 77, Detours.ANY);
    assertThat(only(paths, Audience.LAUNCH).message()).contains("a firewall on n77 is");
  }

  @Test
  void aLaunchOverVerbsCallsNobodyWhetherOrNotTcpIsOn() throws InterruptedException {
    for (String btl : List.of("^tcp", "self,openib,tcp")) {
      Paths paths = paths(3, Map.of("btl", btl), _ -> List.of(verbs("")));
      assertThat(paths.proveRoutes(new Stations(List.of(), (_, _) -> {}))).isTrue();
      assertThat(paths.trials()).isEmpty();
    }
  }

  @Test
  void withNoTransportLeftEachOnesReasonIsGivenOnce() {
    Paths paths = paths(4, Map.of("btl", "^tcp"), at -> List.of(verbs(at == 3 ? "is down" : "")));
    assertThat(new Diagnosis(paths, Audience.LAUNCH).missingRoutes().getFirst().message().lines())
        .containsExactly(
            "n3 cannot reach n[1-2,4] by any transport",
            "openib is unusable on n3: mlx4_0:1 is down",
            "sm works only within a host",
            "tcp is turned off by btl ^tcp");
  }

  private static Finding only(Paths paths, Audience audience) {
    List<Finding> findings = new Diagnosis(paths, audience).failedCalls();
    assertThat(findings).hasSize(1);
    return findings.getFirst();
  }

  /** Calls over ib0 fail as the function says, unless it gives null. The rest connect. */
  private static Paths answered(
      int count, Map<String, String> parameters, BiFunction<String, String, Reach> onIb) {
    Paths paths = paths(count, parameters, _ -> List.of());
    paths.pairs().forEach(Pair::addOtherNetworks);
    for (Trial trial : paths.trials()) {
      boolean isIb = trial.path().to().name().equals("ib0");
      Reach reach = isIb ? onIb.apply(trial.from(), trial.to()) : null;
      trial.settle(new Answer(0, reach == null ? Reach.CONNECTED : reach, 0, 0));
    }
    return paths;
  }

  private static Paths paths(
      int count, Map<String, String> parameters, IntFunction<List<VerbsPort>> ports) {
    Map<String, StationFacts> facts = new LinkedHashMap<>();
    for (int at = 1; at <= count; at++) {
      List<Nic> nics =
          List.of(
              new Nic("eth0", new Cidr(0x0a020000 + at, 16), 1000, null),
              new Nic("ib0", new Cidr(0x0a010000 + at, 16), 40_000, null));
      facts.put("n" + at, new StationFacts(new Card(0, 0, 0, 1, nics, ports.apply(at)), "", null));
    }
    return new Paths(Settings.of(parameters).orElseThrow(), facts, Peers::sample);
  }

  private static VerbsPort verbs(String problem) {
    Gid gid = new Gid(0, Gid.DEFAULT_PREFIX, 1, false, null);
    return new VerbsPort("mlx4_0", 1, false, problem, 40_000, 1, List.of(gid), null);
  }
}
