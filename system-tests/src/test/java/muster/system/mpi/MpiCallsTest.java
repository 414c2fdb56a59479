package muster.system.mpi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  private static Result run(String options, Class<?> program, String... arguments) {
    return start(options, program, arguments).finish();
  }

  private static Command start(String options, Class<?> program, String... arguments) {
    String classes = program.getProtectionDomain().getCodeSource().getLocation().getPath();
    List<String> words = new ArrayList<>(List.of(("run --oversubscribe " + options).split(" ")));
    words.addAll(List.of("java", "-cp", classes, program.getName()));
    words.addAll(List.of(arguments));
    return new Command(Command.musterWith(words.toArray(String[]::new)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--mca btl self,sm", "--mca btl self,tcp", "-H node1:2,node2:2,node3:1"})
  void everyCallGivesTheRightAnswer(String options) {
    Result result =
        run("-np 5 " + options, EveryCall.class, Lab.FOLDER.resolve("data").toString()).succeeded();
    assertThat(result.out()).isEqualTo("checked\n".repeat(5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm", "tcp"})
  void aTransportKeepsTheContract(String transport) {
    Result result = run("-np 3 --mca btl self," + transport, MessageContract.class).succeeded();
    assertThat(result.out()).isEqualTo("contract kept\n".repeat(3));
  }

  @Test
  void spawnedRanksRunOnTheJobsHostsAndMeetTheirParents() {
    Result result = run("-H node1:1,node2:1", Family.class, "first").succeeded();
    assertThat(result.out().lines())
        .containsExactlyInAnyOrder("first 0 on node1", "second 1 on node2");
  }

  @Test
  void theFailureOfASpawnedRankEndsTheJob() {
    Result result = run("-np 1", Family.class, "throw");
    assertThat(result.status()).isOne();
    assertThat(result.err())
        .contains("in the world that rank 0 spawned, rank 0 on", "a child fails");
  }

  @Test
  void aChosenRankWaitsForADebuggerThroughSsh() throws Exception {
    Command job = start("-H node1:1,node2:1 --mca mpi_debug_ranks 1", MessageContract.class);
    AttachingConnector connector =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(each -> each.name().endsWith("SocketAttach"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> where = connector.defaultArguments();
    where.get("hostname").setValue("127.0.0.1");
    where.get("port").setValue("5005");
    VirtualMachine rank =
        await()
            .atMost(Duration.ofSeconds(60))
            .ignoreExceptions()
            .until(() -> connector.attach(where), Objects::nonNull);
    assertThat(rank.classesByName("mpi.MPI")).isEmpty();
    assertThat(rank.allThreads())
        .anyMatch(thread -> thread.name().equals("main") && thread.isSuspended());
    rank.dispose();
    assertThat(job.finish().succeeded().out()).isEqualTo("contract kept\n".repeat(2));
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
