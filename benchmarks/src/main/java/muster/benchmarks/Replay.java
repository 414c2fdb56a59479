package muster.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.plan.Planner;
import muster.engine.run.Channel;
import muster.engine.run.Outcome;
import muster.engine.run.OutputBlock;
import muster.engine.run.OutputFilter;
import muster.engine.run.OutputPipeline;
import muster.engine.run.OutputQuery;
import muster.engine.run.RunRecord;

/** Times the launcher's own work on output that is replayed to it, in the folder given. */
public final class Replay {
  private static final int RANKS = 10_000;
  private static final int BLOCK_LINES = 100;
  private static final int BLOCKS = 100_000;

  public static void main(String[] args) throws InterruptedException {
    fold(open(Path.of(args[0])));
    search(open(Path.of(args[0])));
  }

  private static RunRecord open(Path state) {
    Job job = Job.builder().command(List.of("true")).hosts(List.of("node[1-100]:100")).build();
    RunRecord record = new RunRecord(Planner.plan(Cluster.EMPTY, job, state), state, () -> {});
    record.open();
    return record;
  }

  private static void fold(RunRecord record) throws InterruptedException {
    String frames = "\tat org.example.Solver.step(Solver.java:31)\n".repeat(30);
    long start = System.nanoTime();
    replay(
        record,
        RANKS,
        Channel.STDERR,
        rank ->
            "java.lang.IllegalStateException: cell "
                + rank * 7
                + " is empty on node"
                + (rank / 100 + 1)
                + "\n"
                + frames);
    String result = record.errors().size() + " error, " + record.errors().getFirst().heading();
    report("a 31-line trace from 10,000 ranks", start, result);
  }

  private static void search(RunRecord record) throws InterruptedException {
    String usual = "step 1234 residual 1.5e-3 of the usual kind\n".repeat(BLOCK_LINES - 1);
    long start = System.nanoTime();
    replay(record, BLOCKS, Channel.STDOUT, block -> usual + "block " + block + " is done\n");
    record.finish(new Outcome("done", 0, "replayed", null, Duration.ZERO));
    report("recording", start, record.lineCount() + " lines");
    for (OutputFilter filter :
        List.of(
            OutputFilter.ALL.withRanks(Set.of(7)),
            OutputFilter.ALL.withText("block 99999"),
            OutputFilter.ALL.withText("residual"))) {
      OutputQuery query = new OutputQuery(record, filter);
      time("filter " + filter.ranks() + " '" + filter.text() + "'", () -> count(query) + " lines");
      time("  its last page", () -> query.lines(Math.max(0, count(query) - 50), 50).size());
    }
    time(
        "find the last line",
        () -> new OutputQuery(record, OutputFilter.ALL).find("99999", 0, true));
  }

  private static long count(OutputQuery query) {
    while (!query.searchOn()) Thread.onSpinWait();
    return query.lineCount();
  }

  private static void replay(
      RunRecord record, int blocks, Channel channel, IntFunction<String> text)
      throws InterruptedException {
    OutputPipeline pipeline =
        new OutputPipeline(
            record,
            e -> {
              throw new IllegalStateException(e);
            });
    Semaphore credit = new Semaphore(256);
    for (int block = 0; block < blocks; block++) {
      credit.acquire();
      ByteBuffer bytes = ByteBuffer.wrap(text.apply(block).getBytes(UTF_8));
      pipeline.add(new OutputBlock(block % RANKS, channel, 0, bytes), credit::release);
    }
    pipeline.finish();
  }

  private static void time(String what, Supplier<Object> work) {
    long start = System.nanoTime();
    report(what, start, work.get());
  }

  private static void report(String what, long startNanos, Object result) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    System.out.printf(Locale.ROOT, "%-36s%.3f s  %s%n", what, seconds, result);
  }
}
