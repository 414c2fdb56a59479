package muster.runtime.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ThreadsTest {
  private final Set<Thread> earlier = Thread.getAllStackTraces().keySet();
  private final OtherThreads others = new OtherThreads();

  @Test
  void aWorkerThatIsIdleAtEachLookButWorksInBetweenMayAct() throws Exception {
    try (var pool = Executors.newSingleThreadExecutor()) {
      for (int look = 0; look < 3; look++) {
        Thread worker = pool.submit(Thread::currentThread).get();
        while (worker.getState() != Thread.State.WAITING) Thread.sleep(1);
        assertThat(others.mayAct(newThreads())).isTrue();
      }
      while (others.mayAct(newThreads())) Thread.sleep(10);
    }
  }

  @Test
  void aChildProcessWhoseEndRunsACallbackMayAct() throws Exception {
    Process child = new ProcessBuilder("cat").start();
    try {
      Map<Thread, StackTraceElement[]> reapers = Thread.getAllStackTraces();
      reapers.keySet().removeIf(thread -> !thread.getName().startsWith("process reaper"));
      assertThat(others.mayAct(reapers)).isTrue();
    } finally {
      child.destroy();
    }
  }

  @Test
  void theJvmsOwnThreadsDoNotAct() {
    Map<Thread, StackTraceElement[]> jvms = Thread.getAllStackTraces();
    jvms.keySet().removeIf(each -> !each.getName().matches("Common-Cleaner|Finalizer|Signal.*"));
    assertThat(jvms).hasSize(3);
    assertThat(others.mayAct(jvms)).isFalse();
  }

  @Test
  void aStackShowsTheProgramsFramesAndTheCallThatItIsIn() {
    StackTraceElement[] stack = {
      frame("java.base", "java.io.FileInputStream", "read"),
      frame("java.base", "java.lang.IO", "readln"),
      frame("", "Solver", "lambda$main$0"),
      frame("", "Solver$$Lambda/0x00007f01", "run"),
      frame("java.base", "java.util.ArrayList", "forEach"),
      frame("", "Solver", "main"),
      frame("java.base", "java.lang.invoke.LambdaForm$MH/0x00007f02", "invoke"),
      frame("", "muster.runtime.control.RankMain", "main")
    };
    assertThat(ProgramThreads.ownFrames(stack))
        .containsExactly(
            "java.lang.IO.readln", "Solver.lambda$main$0(X.java:1)", "Solver.main(X.java:1)");
  }

  @Test
  void aDeepRecursionKeepsBothEnds() {
    List<StackTraceElement> stack = new ArrayList<>(List.of(frame("", "mpi.Comm", "recv")));
    Stream.generate(() -> frame("", "Solver", "down")).limit(900).forEach(stack::add);
    stack.add(frame("", "Solver", "main"));
    assertThat(ProgramThreads.ownFrames(stack.toArray(StackTraceElement[]::new)))
        .hasSize(201)
        .startsWith("mpi.Comm.recv")
        .endsWith("Solver.main(X.java:1)");
  }

  private static StackTraceElement frame(String module, String type, String method) {
    return new StackTraceElement(null, module, null, type, method, "X.java", 1);
  }

  private Map<Thread, StackTraceElement[]> newThreads() {
    Map<Thread, StackTraceElement[]> stacks = new HashMap<>(Thread.getAllStackTraces());
    stacks.keySet().removeAll(earlier);
    return stacks;
  }
}
