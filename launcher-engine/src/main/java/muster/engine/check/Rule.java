package muster.engine.check;

import java.util.List;
import muster.engine.job.Settings;

/** One thing that can be wrong. A rule overrides whichever of the two checks it needs. */
public abstract class Rule {
  private final String id;
  private final String explanation;

  protected Rule(String id, String explanation) {
    this.id = id;
    this.explanation = explanation;
  }

  /** The id of its findings. */
  public final String id() {
    return id;
  }

  /** A sentence or two for the manual and the window. */
  public final String explanation() {
    return explanation;
  }

  /** Judges the parameters alone, and runs even when the ranks cannot be placed. */
  public void check(Settings settings, List<Finding> out) {}

  /** Judges the job on its hosts. */
  public void check(Scene scene, List<Finding> out) {}

  /** If so, it is left out once an error has been found in what steers the choice of path. */
  public boolean readsPaths() {
    return true;
  }

  /** Whether it has something to say of a drawing with no job. */
  public boolean concernsDrawing() {
    return false;
  }

  /** One finding on a setting is enough: the first names the cause. */
  protected static boolean isReported(Settings.Setting setting, List<Finding> found) {
    return found.stream().anyMatch(finding -> setting.name().equals(finding.parameter()));
  }

  protected final Finding finding(Severity severity, String message) {
    return new Finding(id, severity, message, List.of(), null);
  }

  protected final Finding error(String message) {
    return finding(Severity.ERROR, message);
  }

  protected final Finding warning(String message) {
    return finding(Severity.WARNING, message);
  }

  protected final Finding note(String message) {
    return finding(Severity.NOTE, message);
  }
}
