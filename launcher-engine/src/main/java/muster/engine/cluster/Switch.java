package muster.engine.cluster;

public record Switch(String name, LinkKind kind) {}
