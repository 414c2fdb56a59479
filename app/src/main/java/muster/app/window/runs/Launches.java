package muster.app.window.runs;

import java.io.InputStream;
import muster.engine.plan.Plan;
import muster.engine.run.Run;
import muster.engine.run.RunListener;

/** Starts a planned job and returns at once. */
@FunctionalInterface
public interface Launches {
  Run launch(Plan plan, InputStream stdin, RunListener listener);
}
