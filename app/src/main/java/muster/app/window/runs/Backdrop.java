package muster.app.window.runs;

import muster.engine.layout.Drawing;
import muster.engine.layout.Emphasis;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;

/** The drawing on which a run is shown, and what its plan lights there. */
public record Backdrop(Drawing drawing, Emphasis emphasis) {
  /** May lay the drawing out afresh, so it is not for the UI thread. */
  public static Backdrop of(Drawing drawing, Plan plan) {
    return new Backdrop(
        drawing.including(plan.hosts().stream().map(PlacedHost::name).toList()), Emphasis.of(plan));
  }
}
