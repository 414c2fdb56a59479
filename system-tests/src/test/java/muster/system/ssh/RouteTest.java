package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.FutureTask;
import muster.engine.check.Finding;
import muster.engine.cluster.Login;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.ShellProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to a host, and the ways in which it cannot be reached. */
class RouteTest extends SshFixture {
  private static final String CLIENT = "echo ${SSH_CLIENT%% *}";

  @Test
  void hostsBehindAJumpShareOneConnectionUntilTheLastCloses() throws Exception {
    configure("Host node2 node3 node4", "ProxyJump node1");
    List<HostShell> shells = atOnce(List.of("node2", "node3", "node4"), this::connect);
    assertThat(loginsOn("node1")).isEqualTo(1);

    shells.get(0).close();
    shells.get(1).close();
    assertThat(sh(shells.get(2), CLIENT)).isEqualTo("192.168.1.1");
    shells.get(2).close();
    await().until(() -> loginsOn("node1") == 0);
  }

  @Test
  void aChainOfJumpsIsFollowedInOrder() throws Exception {
    Login login = new Login(null, null, null, null, "node1,root@node2:22", null);
    assertThat(sh(connect("node3", login), CLIENT)).isEqualTo("192.168.1.2");
    assertThat(lab.on("node2", "ss -Htn sport = :22")).contains("192.168.1.1:");
  }

  @Test
  void aFailureAtOrBehindTheJumpSaysWhich() throws Exception {
    configure("Host node2 node3", "ProxyJump node1:9", "Host ghost", "ProxyJump node1");
    assertThat(HostFindings.fold(atOnce(List.of("node2", "node3"), this::refusal)))
        .extracting(Finding::message)
        .containsExactly(
            "node[2-3] cannot be reached: the jump host node1 refused the connection to port 9");
    assertThat(refusal("ghost").message())
        .startsWith("ghost cannot be reached from the jump host node1");
  }

  @Test
  void aJumpHostBehindItselfIsReported() throws Exception {
    configure("Host node1", "ProxyJump node2", "Host node2", "ProxyJump node1");
    assertThat(refusal("node1").message()).contains("through itself");
  }

  @Test
  void aProxyCommandCarriesTheConnectionOrSaysWhyNot() throws Exception {
    configure(
        "Host node2",
        "ProxyCommand ssh -W %h:%p node1",
        "Host node3",
        "ProxyCommand sh -c 'echo no tunnel for %r >&2'");
    assertThat(sh(connect("node2"), CLIENT)).isEqualTo("192.168.1.1");
    assertThat(refusal("node3").message()).contains("the ProxyCommand said: no tunnel for root");
  }

  @Test
  void eachKindOfUnreachableHostHasItsOwnFinding() throws Exception {
    lab.firewall("node2", "tcp dport 22 drop");
    configure(
        "ConnectTimeout 1",
        "Host node1",
        "Port 9",
        "Host mute",
        "ProxyCommand sleep 600",
        "Host far",
        "HostName 10.9.9.9");
    assertThat(atOnce(List.of("ghost", "node1", "node2", "mute", "far"), this::refusal))
        .extracting(Finding::id)
        .containsExactly(
            "unknown-host", "ssh-refused", "ssh-timeout", "ssh-timeout", "ssh-unreachable");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-oProxyCommand=true", "-V", "a b", "a;true", "$(true)", "-l@node1", ""})
  void aNameThatCouldBeAnOptionOrShellSyntaxIsRefused(String name) {
    assertThat(refusal(name).id()).isEqualTo("bad-login");
  }

  @Test
  void anInterruptCancelsALoginThatHangs() throws Exception {
    configure("Host node1", "ProxyCommand sleep 600", "Host node2", "ProxyJump node1");
    FutureTask<HostShell> login = new FutureTask<>(() -> connect("node2"));
    Thread thread = Thread.ofPlatform().start(login);
    await().until(() -> ProcessHandle.current().children().anyMatch(RouteTest::isSleep));
    thread.interrupt();
    assertThatThrownBy(login::get).hasCauseInstanceOf(InterruptedException.class);
  }

  @Test
  void aHostThatGoesSilentIsGivenUpWhileAnIdleOneIsKept() throws Exception {
    configure("ServerAliveInterval 1", "ServerAliveCountMax 2", "Host node3", "ProxyJump node1");
    HostShell idle = connect("node4");
    List<HostShell> doomed = List.of(connect("node2"), connect("node3"));
    List<ShellProcess> readers =
        List.of(doomed.get(0).start(List.of("wc")), doomed.get(1).start(List.of("wc")));
    lab.firewall("node2", "tcp dport 22 drop");
    lab.firewall("node3", "tcp dport 22 drop");

    assertThatThrownBy(() -> readers.getFirst().stdin().write(new byte[32 << 20]))
        .isInstanceOf(IOException.class);
    for (ShellProcess reader : readers) assertThat(reader.waitFor()).isEqualTo(ShellProcess.LOST);
    assertThat(doomed).noneMatch(HostShell::isOpen);
    assertThat(sh(idle, "hostname")).isEqualTo("node4");
  }

  private long loginsOn(String host) {
    return lab.on(host, "ss -Htn state established sport = :22").lines().count();
  }

  private static boolean isSleep(ProcessHandle process) {
    return process.info().command().orElse("").endsWith("/sleep");
  }
}
