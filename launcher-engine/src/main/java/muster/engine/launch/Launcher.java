package muster.engine.launch;

import java.io.InputStream;
import muster.engine.Installation;
import muster.engine.plan.Plan;
import muster.engine.run.Run;
import muster.engine.run.RunListener;
import muster.engine.ssh.Prompter;

/** Starts jobs. */
public final class Launcher {
  public Launcher(Installation installation, Prompter prompter) {}

  /** Returns at once; the listeners miss nothing. {@code stdin} goes to rank 0. */
  public Run launch(Plan plan, InputStream stdin, RunListener... listeners) {
    throw new UnsupportedOperationException("launching is not built yet");
  }
}
