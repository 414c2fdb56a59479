package muster.engine.job;

/**
 * Where a parameter's value came from.
 *
 * @param place the variable, the file and line, or the preset
 * @param value what it gave, so that a later edit can be told from it
 */
public record Origin(Kind kind, String place, String value) {
  public static final Origin DEFAULT = of(Kind.DEFAULT, "");
  public static final Origin JOB = of(Kind.JOB, "");

  public enum Kind {
    DEFAULT,
    JOB,
    VARIABLE,
    FILE,
    PRESET
  }

  public static Origin of(Kind kind, String place) {
    return new Origin(kind, place, "");
  }

  public String text() {
    return switch (kind) {
      case DEFAULT -> "the default";
      case JOB -> "this job";
      case VARIABLE -> "the variable " + place;
      case FILE -> place;
      case PRESET -> "the preset " + place;
    };
  }
}
