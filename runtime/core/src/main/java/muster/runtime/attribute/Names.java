package muster.runtime.attribute;

import muster.runtime.MpiError;
import org.jspecify.annotations.Nullable;

/** The names that a program gives to communicators, datatypes and windows. */
public final class Names {
  /** As in C, this counts a terminator. */
  public static final int MAX_OBJECT_NAME = 64;

  private Names() {}

  /** The name as it is kept: cut to the limit, and without trailing spaces. */
  public static String kept(@Nullable String name) {
    if (name == null) throw new MpiError(MpiError.Kind.ARG, "the name is null");
    return name.substring(0, Math.min(name.length(), MAX_OBJECT_NAME - 1)).stripTrailing();
  }
}
