package muster.app.window.job;

import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.job.Job;

/**
 * One part of a job as the form shows it. An edit changes only that part, so what the form has no
 * field for is kept.
 */
public final class FormField<T> {
  private final String label;
  private final Function<Job, T> read;
  private final BiFunction<Job, T, Job> write;
  private final ObjectProperty<T> value;
  private final ObjectProperty<Finding> error = new SimpleObjectProperty<>();

  /** {@code write} refuses a value with a FindingException or an IllegalArgumentException. */
  FormField(String label, Function<Job, T> read, BiFunction<Job, T, Job> write) {
    this.label = label;
    this.read = read;
    this.write = write;
    value = new SimpleObjectProperty<>(read.apply(Job.builder().build()));
  }

  public String label() {
    return label;
  }

  public Property<T> value() {
    return value;
  }

  /** Why the value is not part of the job; null when it is. */
  public ObservableValue<Finding> error() {
    return error;
  }

  void load(Job job) {
    value.set(read.apply(job));
    error.set(null);
  }

  /** The job with this field's value, or as it was if the value is refused. */
  Job applyTo(Job job) {
    try {
      Job edited = write.apply(job, value.get());
      error.set(null);
      return edited;
    } catch (FindingException e) {
      Finding refusal = e.findings().getFirst();
      // The engine names mpirun's option, where the user sees a field.
      String message = refusal.message().replaceFirst("^-\\S+", label);
      error.set(Finding.error(refusal.id(), message, refusal.fix()));
    } catch (IllegalArgumentException e) {
      error.set(Finding.error("bad-argument", label + ": " + e.getMessage(), null));
    }
    return job;
  }
}
