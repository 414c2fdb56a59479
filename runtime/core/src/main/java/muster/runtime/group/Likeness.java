package muster.runtime.group;

/** How two groups or communicators compare, most alike first. */
public final class Likeness {
  public static final int IDENT = 0;
  public static final int CONGRUENT = 1;
  public static final int SIMILAR = 2;
  public static final int UNEQUAL = 3;

  private Likeness() {}
}
