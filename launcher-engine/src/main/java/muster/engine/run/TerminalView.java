package muster.engine.run;

/** Prints a run. */
public final class TerminalView implements RunListener {
  public static TerminalView onStandardStreams(boolean tagOutput) {
    return new TerminalView();
  }

  @Override
  public void changed(Run run) {}

  public int await(Run run) throws InterruptedException {
    return run.await().status();
  }
}
