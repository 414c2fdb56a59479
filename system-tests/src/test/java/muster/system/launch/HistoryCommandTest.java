package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;

class HistoryCommandTest extends Launches {
  @Test
  void anotherTerminalSeesWhereTheRanksAreAndWhatTheySent() {
    Command job = start("exec $RUN -H node1,node2 --mca btl_tcp_if_include ib0 $F pause");
    job.awaitOutput("rank 0 is").awaitOutput("rank 1 is");

    assertThat(run("$MUSTER runs where").succeeded().out())
        .contains("rank 0:", "Faults.pause(Faults.java:", "rank 1:", ".barrier");
    job.finish().succeeded();

    assertThat(run("$MUSTER runs where; $MUSTER runs activity").succeeded().out())
        .contains("as last known", "Faults.pause(Faults.java:")
        .containsPattern("\n1 +node2 +[\\d.]+ s")
        .containsPattern("\n0 +1 +tcp +ib0 ");
  }

  @Test
  void aPastRunCanBeShownSearchedReportedRerunComparedAndDeleted() {
    String program = "sh -c 'echo $OMPI_COMM_WORLD_RANK $WORD; echo oops >&2'";
    run("$RUN -H node1:2,node2 -x WORD=swordfish " + program).succeeded();
    assertThat(lines("$MUSTER runs output --rank 1-2 --grep SWORD"))
        .containsExactlyInAnyOrder("1 swordfish", "2 swordfish");
    assertThat(lines("$MUSTER runs output 1 --host node2 --stream stderr --labels"))
        .singleElement()
        .asString()
        .matches("\\S+Z 2 node2 stderr: oops");
    assertThat(run("$MUSTER runs report").out()).contains("-x WORD").doesNotContain("swordfish");

    Result again = run("WORD=other $MUSTER runs rerun").succeeded();
    assertThat(again.err()).contains("warning[variable-not-recorded]");
    assertThat(again.out().lines()).containsExactlyInAnyOrder("0 other", "1 other", "2 other");
    assertThat(lines("$MUSTER runs compare 2 1"))
        .containsExactly("-x WORD  set  set to another value");

    assertThat(lines("$MUSTER runs limit --runs 1 --size 5G").getFirst())
        .startsWith("1 run in ")
        .endsWith("beyond 1 run or 5 GiB");
    assertThat(run("$MUSTER runs output --rank 2-x").err()).startsWith("error[bad-argument]");
    String damage = "rm \"${XDG_STATE_HOME:-$HOME/.local/state}\"/muster/runs/*/output.index; ";
    assertThat(run(damage + "$MUSTER runs output").err()).startsWith("error[damaged-output]");
    assertThat(run("$MUSTER runs delete 1 && $MUSTER runs show").err())
        .startsWith("error[unknown-run]");
  }
}
