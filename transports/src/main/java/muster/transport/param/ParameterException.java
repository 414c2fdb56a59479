package muster.transport.param;

/** A parameter's value cannot be used. */
public final class ParameterException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String parameter;
  private final String fix;

  public ParameterException(String parameter, String message, String fix) {
    super(message);
    this.parameter = parameter;
    this.fix = fix;
  }

  public static ParameterException bothSet(Parameter include, Parameter exclude) {
    return new ParameterException(
        exclude.name(),
        include.name() + " and " + exclude.name() + " are both set",
        "keep one of them; " + include.name() + " already excludes all others");
  }

  public String parameter() {
    return parameter;
  }

  public String fix() {
    return fix;
  }
}
