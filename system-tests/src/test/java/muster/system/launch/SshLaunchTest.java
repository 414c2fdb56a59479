package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs on hosts that have no Java, no locale and none of the launcher's files. */
class SshLaunchTest extends Launches {
  @Test
  void whenEveryRankThrowsTheTraceIsShownOnce() {
    Result result = run("$RUN -H node1:2,node2:2,node3:2,node4:2 $S throw");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .contains("ranks 0-7 on node[1-4]:\n")
        .containsOnlyOnce("IllegalStateException: rank ")
        .containsOnlyOnce("Scenarios.main(");
  }

  @Test
  void argumentsAndVariablesArriveByteForByte() {
    assertThat(lines("$RUN -H node1 -x TEXT='ü `id`' $S echo '' '$(id);' é $'\\xff'"))
        .containsExactly("<><24286964293b><c3a9><ff> ü `id` é");
  }

  @Test
  void aWorkingFolderThatTheHostsLocaleCannotSpellIsEntered() {
    String name = Lab.HOME + "/$(printf '\\303\\251')";
    lab.change("node1", "mkdir " + name, "rmdir " + name);
    assertThat(lines("LC_ALL=C $RUN -H node1 --wdir '~/é' pwd")).containsExactly(Lab.HOME + "/é");
  }

  @Test
  void ranksStartAtHomeWhereTheLaunchersFolderIsMissingAndRankZeroGetsTheInput() {
    String program = "sh -c 'echo $(hostname) $PWD $(cat)'";
    assertThat(lines("echo input | $RUN -H node1:1,localhost:1 " + program))
        .containsExactlyInAnyOrder("node1 " + Lab.HOME + " input", "head " + folder);
  }

  @Test
  void aFaultOfManyHostsIsSaidOnceAndNoRankStarts() {
    // A host that is still being sent Java when another has failed is not waited for.
    run("$RUN -H node1,node2,node3 true").succeeded();
    Result result = run("$RUN -H localhost,node1,node2,node3 --wdir $PWD echo started");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .contains("error[missing-folder]: node[1-3] cannot enter")
        .containsOnlyOnce("error[");
  }

  @Test
  void aFailureOnOneHostEndsTheOthers() {
    Result result = run("$RUN -H node1,node2,node3 $S exit-7");
    assertThat(result.status()).isEqualTo(7);
    assertThat(result.out()).isEqualTo("last words");
    assertThat(result.err()).contains("rank 1 on node2 exited").containsOnlyOnce("error[");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void aSignalledLauncherLeavesNothingOnTheHosts(String name) {
    Command job = start("exec $RUN -H node1,node2 $S wait");
    signal(name, job.awaitOutput("waiting").process().pid());
    assertThat(job.finish().status()).isGreaterThan(128);
    lab.assertNothingLeft();
  }

  @Test
  void aHostWhoseConnectionBreaksIsNamed() {
    String cutSshd = "kill -9 $(ps -o ppid= -p $PPID)";
    String program = "sh -c '[ $(hostname) = node2 ] && " + cutSshd + "; sleep 600'";
    Result result = run("$RUN -H node1,node2 " + program);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("error[host-lost]: node2 dropped out");
  }

  @Test
  void aLaunchCanBeStoppedWhileItConnects() {
    lab.change(
        "node2",
        "nft 'add table inet mute; add chain inet mute in { type filter hook input priority 0; policy drop; }'",
        "nft delete table inet mute");
    Result result =
        run(
            """
            $RUN -H node1,node2 echo started &
            until grep -qs '"node1","state":"starting"' $XDG_STATE_HOME/muster/runs/*/events.jsonl
            do sleep 0.1; done
            kill $!; wait $!
            """);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).endsWith("the job was stopped\n").doesNotContain("error[");
  }

  @Test
  void hostsMayShareTheirTemporaryFolder() {
    assertThat(lines("$RUN -H node1,192.168.1.1 echo here")).containsExactly("here", "here");
  }
}
