package muster.engine.template;

import java.util.function.Supplier;

/** Why hosts cannot be made from a template, and which part of it is at fault. */
public final class TemplateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The parts of a template that can clash with a drawing. */
  public enum Part {
    NAMES,
    ADDRESS,
    SWITCH,
    FABRIC_ADDRESS,
    FABRIC_SWITCH
  }

  private final Part part;

  private TemplateException(Part part, IllegalArgumentException cause) {
    super(cause.getMessage(), cause);
    this.part = part;
  }

  public Part part() {
    return part;
  }

  static <T> T blaming(Part part, Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException refusal) {
      throw new TemplateException(part, refusal);
    }
  }
}
