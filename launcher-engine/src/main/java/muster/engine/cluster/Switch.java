package muster.engine.cluster;

import org.jspecify.annotations.Nullable;

public record Switch(String name, LinkKind kind, @Nullable Rate rate) {
  public Switch(String name, LinkKind kind) {
    this(name, kind, null);
  }

  public Switch withName(String other) {
    return new Switch(other, kind, rate);
  }

  public Switch withRate(@Nullable Rate other) {
    return new Switch(name, kind, other);
  }
}
