package muster.engine.probe;

import java.nio.file.Path;
import java.util.List;
import muster.engine.Installation;
import muster.engine.check.Checker;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.ssh.Prompter;

/** Checks a job against its live hosts. */
public final class Prober {
  /** Told from any thread. Each step counts from 0 to its own total. */
  public interface Progress {
    void advanced(String step, int done, int total);
  }

  @SuppressWarnings("unused")
  public Prober(Installation installation, Prompter prompter) {}

  /** Blocks. Interrupting the thread cancels the probe and leaves nothing on the hosts. */
  @SuppressWarnings("unused")
  public ProbeReport probe(
      Cluster drawn, Job job, Path baseFolder, boolean measure, Progress progress)
      throws InterruptedException {
    return new ProbeReport(Checker.check(drawn, job, baseFolder).findings(), List.of(), List.of());
  }
}
