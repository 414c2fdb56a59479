package muster.engine.launch;

import java.io.InputStream;
import muster.engine.Installation;
import muster.engine.plan.Plan;
import muster.engine.run.Run;
import muster.engine.run.RunListener;
import muster.engine.ssh.Prompter;

/** Starts jobs. */
public final class Launcher {
  private final Installation installation;
  private final Prompter prompter;

  public Launcher(Installation installation, Prompter prompter) {
    this.installation = installation;
    this.prompter = prompter;
  }

  /** Returns at once; the listeners miss nothing. {@code stdin} goes to rank 0. */
  public Run launch(Plan plan, InputStream stdin, RunListener... listeners) {
    World world = World.of(plan);
    Supervisor supervisor =
        new Supervisor(
            installation,
            new HostAccess(installation, prompter),
            world,
            stdin,
            Offspring.census(world));
    Run run = supervisor.run();
    for (RunListener listener : listeners) run.addListener(listener);
    supervisor.start();
    return run;
  }
}
