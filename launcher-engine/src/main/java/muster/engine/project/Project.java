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
public record Project(Cluster cluster, List<Job> jobs, Path folder, Arrangement arrangement) {
  public Project {
    jobs = List.copyOf(jobs);
  }

  public Project(Cluster cluster, List<Job> jobs, Path folder) {
    this(cluster, jobs, folder, Arrangement.AUTOMATIC);
  }

  public Project withCluster(Cluster other) {
    return new Project(other, jobs, folder, arrangement);
  }

  public Project withJobs(List<Job> other) {
    return new Project(cluster, other, folder, arrangement);
  }

  public Project withArrangement(Arrangement other) {
    return new Project(cluster, jobs, folder, other);
  }

  public Optional<Job> job(String name) {
    return jobs.stream().filter(job -> job.name().equals(name)).findFirst();
  }
}
