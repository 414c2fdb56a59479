package muster.system.hangs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HangsTest {
  @RegisterExtension final Lab lab = new Lab();

  /** Side by side, since they mostly wait. */
  private static List<Result> run(String... ways) {
    String classes = Hangs.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    List<Command> commands =
        Stream.of(ways)
            .map(way ->
                Command.musterWith(
                    "run",
                    "-H",
                    "node1:2,node2:1",
                    "java",
                    "-cp",
                    classes,
                    Hangs.class.getName(),
                    way))
            .map(Command::new)
            .toList();
    return commands.stream().map(Command::finish).toList();
  }

  @Test
  void eachKindOfDeadlockEndsTheJobWithItsRanksAndLines() {
    List<Result> results = run("cycle", "tag", "collectives", "finished", "any");
    assertThat(results)
        .allSatisfy(result -> {
          assertThat(result.status()).isEqualTo(1);
          assertThat(result.err()).contains("deadlock", "(Hangs.java:");
        });
    assertThat(results.get(0).err())
        .contains("rank 0 waits in send for rank 1, rank 1 waits in send for rank 0");
    assertThat(results.get(1).err())
        .contains("from rank 1 with tag 7, but what rank 1 sent came with tag 8");
    assertThat(results.get(2).err()).contains("do not match", "in allReduce", "rank 1 in barrier");
    assertThat(results.get(3).err()).contains("rank 2 has finished");
    assertThat(results.get(4).err()).contains("waits in waitAny");
  }

  @Test
  void aSlowRankOrAnotherThreadThatMaySendIsNoDeadlock() {
    assertThat(run("slow", "thread", "virtual-thread")).allSatisfy(Result::succeeded);
  }
}
