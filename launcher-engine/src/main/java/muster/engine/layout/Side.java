package muster.engine.layout;

import muster.engine.layout.Shape.Align;

/** The edge of a host at which a port sits: Ethernet at the left, adapters at the right. */
enum Side {
  LEFT(-1, Align.START),
  RIGHT(1, Align.END);

  private final int outwards;
  private final Align align;

  Side(int outwards, Align align) {
    this.outwards = outwards;
    this.align = align;
  }

  /** The x that lies this far outside the box; a negative distance leads inside. */
  double outside(Rect box, double distance) {
    return (this == LEFT ? box.x() : box.right()) + outwards * distance;
  }

  int outwards() {
    return outwards;
  }

  Align align() {
    return align;
  }
}
