package muster.engine.cluster;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fabric card, whose ports count from 1. */
public record Adapter(
    String name, LinkKind kind, @Nullable String driver, @Nullable String model, int ports) {
  /** As cables and interfaces name them: {@code qib0:1}. */
  public List<String> portNames() {
    return IntStream.rangeClosed(1, ports).mapToObj(port -> name + ":" + port).toList();
  }
}
