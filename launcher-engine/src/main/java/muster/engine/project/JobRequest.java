package muster.engine.project;

import static muster.engine.job.MpirunLine.PARAMETER_PREFIX;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.check.Report;
import muster.engine.cluster.Cluster;
import muster.engine.job.Arguments;
import muster.engine.job.Job;
import muster.engine.job.MpirunLine;
import muster.engine.job.Option;
import muster.engine.job.ParameterNames;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/**
 * A job as a command line asks for it: the saved job, then OMPI_MCA_ variables, then the options.
 *
 * @param baseFolder where the program's relative paths start: the project's folder for a saved
 *     program, and otherwise the current one
 * @param findings on the variables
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
    List<Finding> findings = new ArrayList<>();
    Job base = withVariables(anchored(saved, project.folder()), environment, findings);
    Job job = anchored(MpirunLine.apply(arguments, base), currentFolder);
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
        .orElseThrow(
            () ->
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

  private static Job withVariables(
      Job job, Map<String, String> environment, List<Finding> findings) {
    Map<String, String> parameters = new LinkedHashMap<>(job.parameters());
    new TreeMap<>(environment)
        .forEach(
            (variable, value) -> {
              if (!variable.startsWith(PARAMETER_PREFIX)) return;
              String name = variable.substring(PARAMETER_PREFIX.length());
              if (Catalog.find(name).isPresent()) {
                ParameterNames.set(parameters, name, value);
              } else {
                findings.add(unknown(variable, name));
              }
            });
    return job.toBuilder().parameters(parameters).build();
  }

  /** Sites set variables for their Open MPI in every shell, so these never stop a job. */
  private static Finding unknown(String variable, String name) {
    String id = "unknown-parameter";
    String message =
        "the variable " + variable + " names no parameter of Muster's, so it has no effect";
    return ParameterNames.nearest(name)
        .map(
            right ->
                Finding.warning(
                    id, message, "rename it " + PARAMETER_PREFIX + right + ", or unset it"))
        .orElseGet(() -> Finding.note(id, message, null));
  }
}
