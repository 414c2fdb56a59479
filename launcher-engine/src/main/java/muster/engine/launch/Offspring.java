package muster.engine.launch;

import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.fold.FoldedError;
import muster.engine.plan.PlacedHost;
import muster.engine.run.Outcome;
import muster.engine.run.OutputBlock;
import muster.engine.run.Run;
import muster.engine.run.RunListener;
import muster.engine.run.RunRecord;
import muster.runtime.agent.Daemons;
import muster.runtime.control.Question;
import muster.runtime.control.Reply;
import muster.transport.path.Detours;

/**
 * The worlds that a job's ranks have spawned. Each is a run of its own, with its own record. Its
 * output also counts as that of the rank that asked for it, and its failure ends the job. The
 * supervisor's thread calls this.
 */
final class Offspring {
  /** Stops a program that spawns itself without end. */
  private static final int MOST_RANKS_A_SLOT = 32;

  /** The supervisor of the spawning world. */
  interface Parent {
    Payload payload();

    /** Starts nothing yet. */
    Supervisor supervisorOf(World child);

    void post(Runnable event);

    void output(OutputBlock piece, Runnable taken);

    void fail(Failure failure);
  }

  private final World world;
  private final RunRecord record;
  private final Parent parent;

  /** Of all the job's worlds. */
  private final Map<String, Integer> ranksOnHost;

  private final List<Run> running = new ArrayList<>();

  Offspring(World world, RunRecord record, Parent parent, Map<String, Integer> ranksOnHost) {
    this.world = world;
    this.record = record;
    this.parent = parent;
    this.ranksOnHost = ranksOnHost;
  }

  static Map<String, Integer> census(World first) {
    Map<String, Integer> counts = new ConcurrentHashMap<>();
    count(counts, first, 1);
    return counts;
  }

  private static void count(Map<String, Integer> counts, World world, int sign) {
    for (PlacedHost host : world.plan().hosts()) {
      counts.merge(host.name(), sign * host.ranks().size(), Integer::sum);
    }
  }

  boolean isEmpty() {
    return running.isEmpty();
  }

  void spawn(Question question, int asker, Detours paths, Consumer<Reply> reply) {
    long wanted = question.commands().stream().mapToLong(Question.Command::count).sum();
    long most = (long) MOST_RANKS_A_SLOT * world.lineage().slots();
    if (wanted + ranksOnHost.values().stream().mapToInt(Integer::intValue).sum() > most) {
      reply.accept(
          Reply.refused(
              "the job may have at most "
                  + most
                  + " ranks at once, "
                  + MOST_RANKS_A_SLOT
                  + " for each slot"));
      return;
    }
    try {
      start(
          new SpawnPlanner(world, parent.payload(), ranksOnHost).plan(question, asker, paths),
          asker,
          reply);
    } catch (FindingException e) {
      reply.accept(Reply.refused(e.findings().getFirst().message()));
    }
  }

  private void start(World child, int asker, Consumer<Reply> reply) {
    Supervisor supervisor = parent.supervisorOf(child);
    Run run = supervisor.run();
    run.addListener(new Relay(asker));
    running.add(run);
    count(ranksOnHost, child, 1);
    var _ = child.initializing().thenRun(() -> parent.post(() -> reply.accept(Reply.DONE)));
    supervisor.start();
    Daemons.start(
        "spawned",
        () -> {
          try {
            Outcome outcome = run.await();
            parent.post(() -> ended(child, run, outcome, asker, reply));
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
  }

  private void ended(World child, Run run, Outcome outcome, int asker, Consumer<Reply> reply) {
    running.remove(run);
    count(ranksOnHost, child, -1);
    if (outcome.wasStopped()) return;
    if (!child.initializing().isDone()) {
      reply.accept(
          Reply.refused(
              outcome.succeeded()
                  ? "the program ended without calling MPI.Init"
                  : outcome.verdict()));
    } else if (!outcome.succeeded()) {
      for (FoldedError error : run.errors()) {
        if (!error.knockOn()) {
          record.add(
              Finding.error(error.id(), "spawned " + error.heading() + ":\n" + error.text(), null));
        }
      }
      parent.fail(Failure.ofSpawned(outcome, asker));
    }
  }

  void stop() {
    running.forEach(Run::stop);
  }

  private final class Relay implements RunListener {
    private final int asker;

    Relay(int asker) {
      this.asker = asker;
    }

    @Override
    public void changed(Run run) {}

    @Override
    public void output(OutputBlock block) throws InterruptedIOException {
      Semaphore taken = new Semaphore(0);
      parent.output(
          new OutputBlock(asker, block.channel(), block.timeMillis(), block.bytes()),
          taken::release);
      try {
        taken.acquire();
      } catch (InterruptedException e) {
        throw new InterruptedIOException();
      }
    }
  }
}
