package muster.runtime.data;

import java.lang.foreign.MemorySegment;

/** An associative way to combine items: a {@link BuiltIn} or a program's own. */
public interface Operation {
  boolean isCommutative();

  /** A program's function, which sees whole items laid out as their type says. */
  interface Custom extends Operation {
    /** Sets each of the items of right to left combined with it. Both begin at their origin. */
    void combine(MemorySegment left, MemorySegment right, int count, TypeMap type);
  }
}
