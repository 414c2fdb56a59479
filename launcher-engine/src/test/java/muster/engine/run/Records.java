package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.plan.Plan;
import muster.engine.plan.Planner;
import muster.engine.plan.ThisComputer;
import muster.engine.text.ShellWords;

/** Writes real records of jobs that start no process. */
public final class Records {
  private Records() {}

  public static Plan plan(Cluster cluster, Job job) {
    return Planner.plan(cluster, job, Path.of("/project"), new ThisComputer("head", 2, Map.of()));
  }

  public static RunRecord open(Path state, String mpirunLine) {
    Job job = MpirunLine.parse(ShellWords.split(mpirunLine), Job.builder().build());
    RunRecord record = new RunRecord(plan(Cluster.EMPTY, job), state, () -> {});
    record.open();
    return record;
  }

  public static OutputBlock piece(int rank, Channel channel, String text) {
    return new OutputBlock(rank, channel, 1000, ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  public static void print(RunRecord record, List<OutputBlock> pieces) throws InterruptedException {
    OutputPipeline pipeline =
        new OutputPipeline(
            record,
            e -> {
              throw new AssertionError(e);
            });
    pieces.forEach(piece -> pipeline.add(piece, () -> {}));
    pipeline.finish();
  }

  public static Path finish(RunRecord record) {
    record.finish(new Outcome(Outcome.DONE, 0, "all finished", null, Duration.ZERO));
    return record.folder().orElseThrow();
  }
}
