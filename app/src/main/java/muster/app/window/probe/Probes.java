package muster.app.window.probe;

import java.nio.file.Path;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.probe.ProbeReport;
import muster.engine.probe.Prober;

/** Probes live hosts, as {@link Prober#probe} does. */
public interface Probes {
  ProbeReport probe(
      Cluster drawn, Job job, Path baseFolder, boolean measure, Prober.Progress progress)
      throws InterruptedException;
}
