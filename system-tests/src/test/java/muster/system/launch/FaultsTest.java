package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Random;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;

/** Faults that show at once, on SSH hosts. */
class FaultsTest extends Injections {
  private static final String TWO_HOSTS = "-H node1,node2";

  @Test
  void aKilledRankIsTheCauseAndItsPeerAKnockOn() throws Exception {
    Command job = running(TWO_HOSTS, "stream").awaitOutput("streaming");
    signal("KILL", pids(job, 1).rank());
    Result result = endPromptly(job);
    assertVerdict(result, 137, "error[signal]: rank 1 on node2 was killed by SIGKILL");
    assertThat(result.err()).containsPattern("then: (rank 0 only lost|Muster ended rank 0)");
  }

  @Test
  void aKilledAgentIsALostHost() throws Exception {
    Command job = running(TWO_HOSTS, "stream").awaitOutput("streaming");
    signal("KILL", pids(job, 1).agent());
    assertVerdict(endPromptly(job), 1, "error[host-lost]: node2 dropped out: Muster's agent");
  }

  @Test
  void aKilledSshdIsALostHost() throws Exception {
    Command job = running(TWO_HOSTS, "stream").awaitOutput("streaming");
    ProcessHandle agent = ProcessHandle.of(pids(job, 1).agent()).orElseThrow();
    signal("KILL", agent.parent().orElseThrow().pid());
    assertVerdict(endPromptly(job), 1, "error[host-lost]: node2 dropped out: the connection broke");
  }

  @Test
  void theRecordOfAKilledLauncherSaysSo() throws Exception {
    Command job = running(TWO_HOSTS, "pause");
    assertThat(lines("$MUSTER runs").get(1)).contains("Running");
    assertThat(run("$MUSTER runs delete 1").err()).startsWith("error[cannot-delete]");
    signal("KILL", job.process().pid());
    endPromptly(job);
    lab.assertNothingLeft();
    assertThat(lines("$MUSTER runs show").getFirst()).startsWith("error[launcher-died]");
    assertThat(lines("$MUSTER runs output --host node2"))
        .singleElement()
        .asString()
        .startsWith("rank 1 is");
  }

  @Test
  void aRanksChildrenEndWithItEvenIfTheyHaveLeftItAndHoldItsOutput() throws Exception {
    String children = "setsid sleep 600 & (trap \"\" TERM; sleep 600) & echo up; sleep 0.2; exit 3";
    Command job = start("exec $RUN -H node1 sh -c '" + children + "'").awaitOutput("up");
    assertVerdict(endPromptly(job), 3, "error[exit]: rank 0 on node1 exited with status 3");
  }

  @Test
  void sharedMemoryWorksWithDevShmFull() {
    lab.change("node1", "mount -t tmpfs -o size=4k tmpfs /dev/shm", "umount /dev/shm");
    lab.on("node1", "head -c 4096 /dev/zero >/dev/shm/full");
    Result result = run("$RUN -H node1:2 --mca btl self,sm $F lazy");
    lab.on("node1", "rm /dev/shm/full");
    assertThat(result.succeeded().out().lines()).hasSize(2);
  }

  @Test
  void aFullHomeFolderIsNamed() {
    replaceCache("node2", "size=64k");
    assertVerdict(run("$RUN " + TWO_HOSTS + " $F pause"), 1, "error[disk-full]: node2 ran out of");
  }

  @Test
  void aFullHistoryDiskCostsTheRecordItsOutputButNotTheJobOrTheVerdict() {
    String disk = state.resolve("muster").toString();
    lab.change(
        "head", "mkdir " + disk + "; mount -t tmpfs -o size=256k tmpfs " + disk, "umount " + disk);
    Result result = run("$RUN -H node1 sh -c 'seq 200000; exit 5'");
    assertThat(result.out().lines()).hasSize(200_000);
    assertThat(result.err()).contains("warning[no-record]");
    assertVerdict(result, 5, "error[exit]: rank 0 on node1");
    assertThat(lines("$MUSTER runs show")).anyMatch(line -> line.startsWith("error[exit]: rank 0"));
  }

  @Test
  void aNoisyLoginShellThatIsNotBashDoesNoHarm() {
    String noise = "echo \"printf 'Welcome'; sh -c 'echo warning >&2'\" | tee ~/.bashrc >~/.cshrc";
    String shell =
        "accounts=$(sed '/^root/s|[^:]*$|%s|' /etc/passwd); echo \"$accounts\" >/etc/passwd";
    lab.change("node1", noise, "rm ~/.bashrc ~/.cshrc");
    lab.afterTest(() -> lab.on("head", shell.formatted("/bin/bash")));
    for (String loginShell : List.of("/bin/bash", "/usr/bin/tcsh")) {
      lab.on("head", shell.formatted(loginShell));
      Result result = run("$RUN " + TWO_HOSTS + " $F pause").succeeded();
      assertThat(result.out().lines()).hasSize(2).allMatch(line -> line.startsWith("rank "));
      assertThat(result.err()).doesNotContain("Welcome", "warning");
    }
  }

  @Test
  void aJobSurvivesRubbishOnARanksPort() throws IOException {
    Command job = running(TWO_HOSTS, "pause");
    String listening = lab.on("node1", "ss -Hltn 'sport != 22' | awk '{print $4}'");
    int port = Integer.parseInt(listening.substring(listening.lastIndexOf(':') + 1));
    Random random = new Random(1);
    try (Socket _ = new Socket("node1", port)) {
      for (int length : new int[] {0, 1, 23, 64, 4096}) {
        byte[] rubbish = new byte[length];
        random.nextBytes(rubbish);
        try (Socket stranger = new Socket("node1", port)) {
          stranger.getOutputStream().write(rubbish);
        }
      }
      assertThat(job.finish().succeeded().err()).doesNotContain("error[", "warning[");
    }
  }

  @Test
  void twoJobsMayStageToOneHostAtOnceAndEachHasItsRecord() {
    replaceCache("node4", "mode=700");
    List<Command> jobs =
        List.of(start("$RUN -H node4:2 $F pause"), start("$RUN -H node4:2 $F lazy"));
    jobs.forEach(job -> assertThat(job.finish().succeeded().out().lines()).hasSize(2));
    assertThat(lines("$MUSTER runs")).filteredOn(line -> line.contains(" Done ")).hasSize(2);
  }

  private void replaceCache(String node, String options) {
    String mount = "mkdir -p ~/.cache; mount -t tmpfs -o " + options + " tmpfs ~/.cache";
    lab.change(node, mount, "umount -l ~/.cache");
  }
}
