package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.time.Instant;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;

/** Faults that only waiting can tell from health. They share one wait, with two near misses. */
class SilencesTest extends Injections {
  private static final Duration PARTITION = Duration.ofSeconds(30);
  private static final String OVER_IB = " --mca btl_tcp_if_include ib0";

  @Test
  void deadLinksAndHostsAreNamedInTimeAndSlowOnesAreLeftAlone() throws Exception {
    Command cutOff = running("-H localhost,node1", "pause");
    Command frozen = running("-H node3,node4", "pause");
    Command suspended = running("-H node3:2", "pause");
    Command lazy = running("-H node2,node3 --mca btl_tcp_if_include bond0", "lazy");
    await().until(() -> lab.on("node3", "ss -Htno").contains("persist"));
    signal("STOP", suspended.process().pid());
    signal("STOP", pids(frozen, 1).agent());
    Pids stranded = pids(cutOff, 1);
    lab.firewall("node1", "iifname bond0 drop");
    Instant partitionDeadline = Instant.now().plus(PARTITION);

    pulledAndSilentDataLinksAreTheCause();

    assertVerdict(endBy(partitionDeadline, cutOff), 1, "error[host-lost]: node1 dropped out");
    assertVerdict(endBy(partitionDeadline, frozen), 1, "error[host-lost]: node4 dropped out");
    await()
        .atMost(Duration.between(Instant.now(), partitionDeadline))
        .until(() -> ProcessHandle.of(stranded.agent()).isEmpty());
    assertThat(ProcessHandle.of(stranded.rank())).isEmpty();
    // The host's sshd would wait for its lost client for many minutes.
    lab.on(
        "node1",
        "for pid in $(ss -Htnp 'sport = 22' | grep -oP 'pid=\\K\\d+'); do kill $pid; done");

    signal("CONT", suspended.process().pid());
    suspended.finish().succeeded();
    lazy.finish().succeeded();
  }

  private void pulledAndSilentDataLinksAreTheCause() throws InterruptedException {
    Command pulled = running("-H node3,node2" + OVER_IB, "stream").awaitOutput("streaming");
    lab.change("node2", "ip link set ib0 down", "ip link set ib0 up");
    Instant pulledDeadline = Instant.now().plus(PROMPTLY);
    Command dropped = running("-H node3,node4" + OVER_IB, "stream").awaitOutput("streaming");
    lab.firewall("node4", "iifname ib0 drop");
    Instant droppedDeadline = Instant.now().plus(PROMPTLY);

    String verdict = "error[link-down]: rank 1 on node2 failed: ib0 on node2 is down";
    assertVerdict(endBy(pulledDeadline, pulled), 1, verdict);
    Result silent = endBy(droppedDeadline, dropped);
    assertVerdict(silent, 1, "error[link-silent]: rank ");
    assertThat(silent.err()).contains("ib0", "node3", "node4");
  }
}
