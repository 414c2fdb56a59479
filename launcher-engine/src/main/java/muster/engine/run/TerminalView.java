package muster.engine.run;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/**
 * Prints a run: the ranks' standard output alone on one stream, and all else on the other. Give it
 * to the launcher as a listener, then call {@link #await}.
 */
public final class TerminalView implements RunListener {
  private static final int TICK_MILLIS = 100;

  /** Where a line cannot be redrawn, staging is told of after a second, then every five. */
  private static final int FIRST_NOTE_TICK = 10;

  private static final int TICKS_BETWEEN_NOTES = 50;

  /** Enough to end every rank. More would only be waiting for a reader that has stopped reading. */
  private static final int SECONDS_TO_STOP = 10;

  private final LinePrinter out;
  private final LinePrinter err;
  private final boolean outIsTerminal = StandardStreams.isTerminal(1);
  private final boolean errIsTerminal = StandardStreams.isTerminal(2);
  private final CountDownLatch over = new CountDownLatch(1);
  private volatile boolean singleRank;
  private int stagingTicks;

  private TerminalView(boolean tagOutput) {
    // Not System.out, which hides the failure that says that the reader has gone.
    out = new LinePrinter(new FileOutputStream(FileDescriptor.out), tagOutput);
    err = new LinePrinter(new FileOutputStream(FileDescriptor.err), tagOutput);
  }

  public static TerminalView onStandardStreams(boolean tagOutput) {
    return new TerminalView(tagOutput);
  }

  /** Reports on the run until it ends, and returns its exit status. Ctrl-C meanwhile stops it. */
  public int await(Run run) throws InterruptedException {
    CountDownLatch reported = new CountDownLatch(1);
    Thread onSignal = new Thread(() -> stop(run, reported));
    Runtime.getRuntime().addShutdownHook(onSignal);
    singleRank = run.plan().size() == 1;
    try {
      RunReport report = new RunReport(run);
      while (!over.await(TICK_MILLIS, MILLISECONDS) && run.outcome().isEmpty()) {
        say(report.soFar());
        showStaging(report.staging());
      }
      Outcome outcome = run.await();
      showStaging("");
      say(report.atEnd(outcome));
      return outcome.status();
    } finally {
      reported.countDown();
    }
  }

  private static void stop(Run run, CountDownLatch reported) {
    run.stop();
    try {
      reported.await(SECONDS_TO_STOP, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void changed(Run run) {
    if (run.outcome().isPresent()) over.countDown();
  }

  @Override
  public void output(OutputBlock block) throws IOException {
    if (block.channel() == Channel.STDOUT) out.print(block);
    else tryTo(() -> err.print(block));
  }

  /** Shows rank 0's prompts, but never where a file could end up with a torn line. */
  @Override
  public void unfinishedLine(OutputBlock soFar) {
    boolean isOut = soFar.channel() == Channel.STDOUT;
    boolean safe = isOut ? outIsTerminal || singleRank : errIsTerminal;
    if (soFar.rank() == 0 && safe) tryTo(() -> (isOut ? out : err).printAhead(soFar));
  }

  private void say(List<String> texts) {
    for (String text : texts) tryTo(() -> err.say(text));
  }

  private void showStaging(String progress) {
    if (errIsTerminal) {
      tryTo(() -> err.showStatus(progress));
    } else if (!progress.isEmpty() && ++stagingTicks % TICKS_BETWEEN_NOTES == FIRST_NOTE_TICK) {
      say(List.of(progress));
    }
  }

  private interface Printing {
    void run() throws IOException;
  }

  private static void tryTo(Printing printing) {
    try {
      printing.run();
    } catch (IOException e) {
      // There is nowhere left to complain, and the job's results go to the other stream.
    }
  }
}
