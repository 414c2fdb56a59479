package muster.engine.check;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * A fix that Muster can make: an edit of the job, of the drawing, or of both. Remedies that read
 * the same are equal, so that findings stay values.
 */
public final class Remedy {
  private final List<String> steps;
  private final UnaryOperator<Job> jobEdit;
  private final UnaryOperator<Cluster> clusterEdit;

  private Remedy(
      List<String> steps, UnaryOperator<Job> jobEdit, UnaryOperator<Cluster> clusterEdit) {
    this.steps = steps;
    this.jobEdit = jobEdit;
    this.clusterEdit = clusterEdit;
  }

  public static Remedy ofJob(String label, UnaryOperator<Job> edit) {
    return new Remedy(List.of(label), edit, UnaryOperator.identity());
  }

  public static Remedy ofCluster(String label, UnaryOperator<Cluster> edit) {
    return new Remedy(List.of(label), UnaryOperator.identity(), edit);
  }

  public static Remedy set(String parameter, String value) {
    return ofJob(
        "--mca " + ShellWords.join(List.of(parameter, value)),
        job -> job.withParameter(parameter, value));
  }

  public static Remedy unset(String parameter) {
    return ofJob("remove " + ShellWords.quote(parameter), job -> job.withoutParameter(parameter));
  }

  /** Moves a value to another name. */
  public static Remedy rename(String parameter, String right, String value) {
    return ofJob(
        set(right, value).advice(),
        job -> job.withoutParameter(parameter).withParameter(right, value));
  }

  /** A step that the next one overrules is no longer named. */
  public Remedy and(Remedy next) {
    List<String> subjects = next.steps.stream().map(Remedy::subjectOf).toList();
    Stream<String> lasting = steps.stream().filter(step -> !subjects.contains(subjectOf(step)));
    return new Remedy(
        Stream.concat(lasting, next.steps.stream()).toList(),
        job -> next.apply(apply(job)),
        cluster -> next.apply(apply(cluster)));
  }

  private static String subjectOf(String step) {
    return step.replaceFirst("(?s)^(?:--mca|remove) (\\w+).*", "$1");
  }

  /** For a button: {@code Use btl self,tcp}. */
  public String label() {
    String text = advice().replaceFirst("^--mca ", "use ").replaceFirst("^-", "use -");
    return Character.toUpperCase(text.charAt(0)) + text.substring(1).replace(" --mca ", " and ");
  }

  /** For a terminal: {@code --mca btl self,tcp}. */
  public String advice() {
    StringBuilder text = new StringBuilder();
    String last = "";
    for (String step : steps) {
      if (!last.isEmpty()) text.append(last.startsWith("-") && step.startsWith("-") ? " " : ", ");
      text.append(!last.isEmpty() && !last.startsWith("-") && step.startsWith("-") ? "use " : "");
      text.append(step);
      last = step;
    }
    return text.toString();
  }

  public Job apply(Job job) {
    return jobEdit.apply(job);
  }

  public Cluster apply(Cluster cluster) {
    return clusterEdit.apply(cluster);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Remedy remedy && steps.equals(remedy.steps);
  }

  @Override
  public int hashCode() {
    return steps.hashCode();
  }

  @Override
  public String toString() {
    return label();
  }
}
