package muster.engine.merge;

/** Something that knows part of a cluster, and changes in a drawing only what it knows. */
public interface Source {
  void drawOn(Draft draft);
}
