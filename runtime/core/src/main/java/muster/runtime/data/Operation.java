package muster.runtime.data;

/** An associative way to combine elements. */
public interface Operation {
  boolean isCommutative();

  boolean appliesTo(ElementType type);

  /** Replaces each of the first elements of right by left combined with it. */
  void combine(ElementType type, Lanes left, Lanes right, int count);
}
