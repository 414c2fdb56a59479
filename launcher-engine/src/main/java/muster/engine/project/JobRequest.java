package muster.engine.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.check.Report;
import muster.engine.cluster.Cluster;
import muster.engine.job.Arguments;
import muster.engine.job.Job;
import muster.engine.job.LineRemarks;
import muster.engine.job.MpirunLine;
import muster.engine.job.Option;
import muster.engine.job.ParameterFile;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A job as a command line asks for it: the saved job, then a parameter file, then OMPI_MCA_
 * variables, then the options.
 *
 * @param baseFolder where the program's relative paths start: the project's folder for a saved
 *     program, and otherwise the current one
 * @param findings on how the line is written
 */
public record JobRequest(Cluster cluster, Job job, Path baseFolder, List<Finding> findings) {
  /** The project that {@code --cluster} names, or an empty one. */
  public static Project project(Arguments arguments, Path currentFolder) {
    return arguments
        .value(Option.CLUSTER)
        .map(file -> ProjectFile.read(UserFiles.resolve(currentFolder, file)))
        .orElseGet(() -> new Project(Cluster.EMPTY, List.of(), currentFolder));
  }

  public static JobRequest of(
      Arguments arguments, Project project, Path currentFolder, Map<String, String> environment) {
    Job saved =
        arguments.value(Option.JOB).map(name -> saved(project, name)).orElse(Job.builder().build());
    Job base = anchored(saved, project.folder());
    String target = arguments.value(Option.TARGET).filter(Job::isTarget).orElse(base.target());
    base = base.toBuilder().target(target).build();
    for (String file : ComponentList.entries(arguments.value(Option.TUNE).orElse(""))) {
      base = ParameterFile.read(UserFiles.resolve(currentFolder, file), base);
    }
    base = MpirunLine.withVariables(base, new TreeMap<>(environment));
    Job job = anchored(MpirunLine.apply(arguments, base), currentFolder);
    List<Finding> findings = LineRemarks.on(arguments, job);
    boolean savedProgram = arguments.has(Option.JOB) && arguments.command().isEmpty();
    return new JobRequest(
        project.cluster(), job, savedProgram ? project.folder() : currentFolder, findings);
  }

  public Report check() {
    return Checker.check(cluster, job, baseFolder).with(findings);
  }

  public Report checkForLaunch() {
    return Checker.checkForLaunch(cluster, job, baseFolder).with(findings);
  }

  private static Job saved(Project project, String name) {
    List<String> names = project.jobs().stream().map(Job::name).toList();
    return project
        .job(name)
        .orElseThrow(() ->
            FindingException.error(
                "unknown-job",
                "no job is saved as " + Words.shown(name),
                names.isEmpty()
                    ? "give --cluster a project file that has jobs"
                    : Nearest.advice(name, names)));
  }

  /** Its hostfile and working folder no longer depend on which base folder is chosen. */
  private static Job anchored(Job job, Path folder) {
    return job.toBuilder()
        .hostfile(anchored(job.hostfile(), folder))
        .workingFolder(anchored(job.workingFolder(), folder))
        .build();
  }

  private static @Nullable String anchored(@Nullable String path, Path folder) {
    return path == null ? null : UserFiles.resolve(folder, path).toString();
  }
}
