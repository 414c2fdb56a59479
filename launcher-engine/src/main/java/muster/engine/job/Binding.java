package muster.engine.job;

/** Whether each rank is pinned. A JVM has threads of its own, so the default is not to. */
public enum Binding {
  NONE,
  CORE
}
