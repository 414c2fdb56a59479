package muster.app.window.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import muster.engine.run.OutputBlock;
import muster.engine.run.Run;
import muster.engine.run.RunListener;

/** Hears a run's news, and keeps rank 0's prompt: a line with no end is not in the record yet. */
final class RunWatcher implements RunListener {
  private static final int MAX_PROMPT_BYTES = 200;

  private final Runnable onChange;
  private volatile String prompt = "";

  RunWatcher(Runnable onChange) {
    this.onChange = onChange;
  }

  String prompt() {
    return prompt;
  }

  @Override
  public void changed(Run run) {
    onChange.run();
  }

  @Override
  public void output(OutputBlock block) {
    if (block.rank() == 0) prompt = "";
  }

  @Override
  public void unfinishedLine(OutputBlock soFar) {
    if (soFar.rank() != 0) return;
    OutputBlock end = soFar.slice(Math.max(0, soFar.length() - MAX_PROMPT_BYTES), soFar.length());
    prompt = UTF_8.decode(end.bytes()).toString();
    onChange.run();
  }
}
