package muster.transport;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The transports, fastest first. */
public enum TransportKind {
  SELF,
  SM,
  OPENIB,
  TCP;

  /** The transport that {@code btl} knows by this name. */
  public static @Nullable TransportKind named(String name) {
    return switch (name) {
      case "self" -> SELF;
      case "sm", "vader" -> SM;
      case "openib", "verbs" -> OPENIB;
      case "tcp" -> TCP;
      default -> null;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
