package muster.system.mpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mpi.MPI;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Package mpi between separate JVMs. */
class MpiCallsTest {
  @RegisterExtension final Lab lab = new Lab();

  private static Result run(String options, Class<?> program) {
    String classes = program.getProtectionDomain().getCodeSource().getLocation().getPath();
    List<String> words = new ArrayList<>(List.of(("run --oversubscribe " + options).split(" ")));
    words.addAll(List.of("java", "-cp", classes, program.getName()));
    return Command.muster(words.toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--mca btl self,sm", "--mca btl self,tcp", "-H node1:2,node2:2,node3:1"})
  void everyCallGivesTheRightAnswer(String options) {
    Result result = run("-np 5 " + options, EveryCall.class).succeeded();
    assertThat(result.out()).isEqualTo("checked\n".repeat(5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "tcp"})
  void aTransportKeepsTheContract(String transport) {
    Result result = run("-np 3 --mca btl self," + transport, MessageContract.class).succeeded();
    assertThat(result.out()).isEqualTo("contract kept\n".repeat(3));
  }

  @Test
  void aMisusedCallEndsTheJobAndIsShownOnceWithItsLine() {
    Result result = run("-np 3", Misuse.class);
    assertThat(result.status()).isEqualTo(MPI.ERR_COUNT);
    assertThat(result.err())
        .contains("send: the call needs 3 elements, but the buffer holds 2", "ranks 0-2")
        .containsOnlyOnce("Misuse.java:");
  }
}
