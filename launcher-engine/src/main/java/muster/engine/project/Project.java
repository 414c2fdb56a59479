package muster.engine.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;

/**
 * What a project file holds.
 *
 * @param folder absolute; relative paths in the jobs start here
 */
public record Project(Cluster cluster, List<Job> jobs, Path folder) {
  public Project {
    jobs = List.copyOf(jobs);
  }

  public Optional<Job> job(String name) {
    return jobs.stream().filter(job -> job.name().equals(name)).findFirst();
  }
}
