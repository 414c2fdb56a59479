package muster.app.window.runs;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import muster.engine.run.OutputLine;
import muster.engine.run.RankOutput;
import muster.engine.run.Run;

/**
 * Lines by index, of a whole run or of one rank. Each part may read the disk.
 *
 * @param searchOn finds more of the lines, and says whether it has found them all
 */
record LineSource(BooleanSupplier searchOn, LongSupplier count, Reader reader) {
  static final LineSource NONE = new LineSource(() -> true, () -> 0, (_, _) -> List.of());

  interface Reader {
    List<OutputLine> lines(long from, int count);
  }

  static LineSource of(Run run, int rank) {
    if (rank == RunsViewModel.NO_RANK) {
      return new LineSource(() -> true, run::lineCount, run::lines);
    }
    var output = new RankOutput(run, rank);
    return new LineSource(output::searchOn, output::lineCount, output::lines);
  }
}
