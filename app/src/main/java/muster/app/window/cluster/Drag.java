package muster.app.window.cluster;

import muster.engine.layout.Point;

/** One drag on the canvas, in the drawing's coordinates. It edits nothing until it is dropped. */
interface Drag {
  /** Shows what dropping here would do. */
  void moveTo(Point point, boolean snapping);

  void drop();
}
