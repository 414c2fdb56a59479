package muster.transport.param;

import java.util.List;
import java.util.Locale;
import muster.transport.TransportKind;

/** A value of {@code btl}: the transports to use, or those to avoid. */
public record TransportList(boolean excludes, List<String> names) {
  /** Accepted so that lines written for Open MPI run; they never carry traffic here. */
  public static final List<String> OPEN_MPI_ONLY =
      List.of(
          "uct",
          "ofi",
          "usnic",
          "smcuda",
          "ugni",
          "portals4",
          "mx",
          "scif",
          "udapl",
          "elan",
          "sctp",
          "ofud",
          "gm",
          "mvapi",
          "portals");

  public static TransportList parse(Parameter parameter, String text) {
    boolean excludes = text.startsWith("^");
    int start = 0;
    while (text.startsWith("^", start)) start++;
    String list = text.substring(start);
    if (list.contains("^")) {
      throw new ParameterException(
          parameter.name(),
          parameter.name() + " " + text + " has a ^ inside it, but one ^ excludes the whole list",
          "list the transports to use, or put a single ^ before those to avoid");
    }
    List<String> names = Parameters.entries(list.toLowerCase(Locale.ROOT));
    for (String name : names) {
      if (TransportKind.named(name) == null && !OPEN_MPI_ONLY.contains(name)) {
        throw new ParameterException(
            parameter.name(),
            parameter.name() + " names " + name + ", which is not a transport",
            "choose from self, sm, openib and tcp");
      }
    }
    return new TransportList(excludes, names);
  }

  /** Whether the user asked for this transport by name. */
  public boolean asksFor(TransportKind kind) {
    return !excludes && !names.isEmpty() && allows(kind);
  }

  public boolean allows(TransportKind kind) {
    for (String name : names) {
      if (TransportKind.named(name) == kind) return !excludes;
    }
    return excludes || names.isEmpty();
  }
}
