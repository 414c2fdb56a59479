package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import muster.engine.check.FindingException;
import muster.engine.project.AtomicFile;
import muster.engine.text.UserFiles;

/** How many records of runs are kept, and how much room they may take together. */
public record HistoryLimit(int runs, long bytes) {
  public static final HistoryLimit DEFAULT = new HistoryLimit(200, 2L << 30);
  public static final long MIN_BYTES = 1 << 20;

  private static final String FILE = "history.properties";
  private static final String BAD = "bad-history-limit";

  public HistoryLimit {
    runs = Math.max(1, runs);
    bytes = Math.max(MIN_BYTES, bytes);
  }

  /** Throws a {@link FindingException} if a limit was saved but cannot be read. */
  public static HistoryLimit read(Path stateFolder) {
    Path file = stateFolder.resolve(FILE);
    if (!file.toFile().exists()) return DEFAULT;
    try {
      Properties saved = new Properties();
      String text = new String(UserFiles.read(file, BAD), UTF_8);
      saved.load(new StringReader(text.replace("\uFEFF", "")));
      return new HistoryLimit(
          Integer.parseUnsignedInt(saved.getProperty("runs", "").strip()),
          Long.parseUnsignedLong(saved.getProperty("bytes", "").strip()));
    } catch (IOException | IllegalArgumentException e) {
      throw FindingException.error(
          BAD,
          file + " does not give runs and bytes as numbers, so no old run is deleted",
          "set the limit again with muster runs limit");
    }
  }

  /** The saved limit, or if that cannot be read the default. */
  public static HistoryLimit shown(Path stateFolder) {
    try {
      return read(stateFolder);
    } catch (FindingException eachLaunchWarns) {
      return DEFAULT;
    }
  }

  public void save(Path stateFolder) {
    Path file = stateFolder.resolve(FILE);
    try {
      Files.createDirectories(stateFolder, RunFolders.USER_ONLY);
      AtomicFile.write(file, ("runs=" + runs + "\nbytes=" + bytes + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      String message = "cannot save " + file + ": " + UserFiles.cause(e);
      throw FindingException.error("cannot-save", message, "make room there");
    }
  }
}
