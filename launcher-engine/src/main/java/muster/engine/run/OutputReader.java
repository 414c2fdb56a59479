package muster.engine.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads lines by number from the first {@code lineCount} of a run's output. */
record OutputReader(Path folder, long lineCount) {
  /** All that is on disk; nothing if the files are gone. */
  static OutputReader of(Path folder) {
    try (OutputFile file = new OutputFile(folder)) {
      return new OutputReader(folder, file.lineCount());
    } catch (IOException neverWritten) {
      return new OutputReader(folder, 0);
    }
  }

  List<OutputLine> lines(long from, int count) {
    if (from < 0 || from >= lineCount) return List.of();
    try (OutputFile file = new OutputFile(folder)) {
      return file.lines(from, (int) Math.min(count, lineCount - from));
    } catch (IOException recordDeleted) {
      return List.of();
    }
  }
}
