package muster.engine.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folder that holds a folder for each run, and its limits. */
public final class RunFolders {
  static final FileAttribute<?> USER_ONLY =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));

  /** Inside a run's folder while it runs, for files that go when it ends. */
  static final String SCRATCH = "scratch";

  private static final Pattern NAME = Pattern.compile("\\d{8}-\\d{6}-\\d{3}-(\\d{1,9})");

  private static final String CRASH_PREFIX = "hs_err_rank";

  private RunFolders() {}

  public static Path in(Path stateFolder) {
    return stateFolder.resolve("runs");
  }

  /** Newest first. */
  public static List<Path> list(Path runs) {
    return Arrays.stream(inside(runs.resolve(".").toFile()))
        .map(File::getName)
        .filter(NAME.asMatchPredicate())
        .sorted(Comparator.reverseOrder())
        .map(runs::resolve)
        .toList();
  }

  /** Whether some process is writing the record. */
  public static boolean isLive(Path folder) {
    Matcher name = NAME.matcher(folder.toFile().getName());
    return name.matches() && RunLock.isHeld(folder, Long.parseLong(name.group(1)));
  }

  static Path crashFile(Path folder, int rank) {
    return folder.resolve(CRASH_PREFIX + rank + ".log");
  }

  static List<Path> crashFiles(Path folder) {
    return Arrays.stream(inside(folder.toFile()))
        .filter(file -> file.getName().startsWith(CRASH_PREFIX))
        .sorted()
        .map(File::toPath)
        .toList();
  }

  /** Makes a folder named DATE-TIME-MILLISECONDS-PID, in UTC, that only the user can enter. */
  static Path create(Path runs, Instant started) throws IOException {
    Files.createDirectories(runs, USER_ONLY);
    for (Instant at = started; ; at = at.plusMillis(1)) {
      try {
        Path folder = Files.createDirectory(runs.resolve(name(at)), USER_ONLY);
        Files.createDirectory(folder.resolve(SCRATCH));
        return folder;
      } catch (FileAlreadyExistsException e) {
        // Another run of this process began in the same millisecond.
      }
    }
  }

  /** By hand, since loading a formatter would cost every launch some 20 ms. */
  private static String name(Instant at) {
    LocalDateTime t = LocalDateTime.ofInstant(at, ZoneOffset.UTC);
    int date = t.getYear() * 10_000 + t.getMonthValue() * 100 + t.getDayOfMonth();
    int time = t.getHour() * 10_000 + t.getMinute() * 100 + t.getSecond();
    String clock = Integer.toString(1_000_000 + time).substring(1);
    String millis = Integer.toString(1000 + t.getNano() / 1_000_000).substring(1);
    return date + "-" + clock + "-" + millis + "-" + ProcessHandle.current().pid();
  }

  /** Deletes the oldest records that are beyond the limits, but never one that is being written. */
  public static void prune(Path runs, int maxRuns, long maxBytes) {
    int count = 0;
    long bytes = 0;
    for (Path folder : list(runs)) {
      // A folder with nothing in it is being made.
      if (inside(folder.toFile()).length == 0
          && folder.toFile().lastModified() > System.currentTimeMillis() - 60_000) continue;
      boolean live = isLive(folder);
      // Left by a launcher that was killed.
      if (!live) delete(folder.resolve(SCRATCH).toFile());
      count++;
      bytes += size(folder);
      if (!live && (count > maxRuns || bytes > maxBytes)) delete(folder.toFile());
    }
  }

  public static long size(Path folder) {
    return size(folder.toFile());
  }

  private static long size(File file) {
    File[] inside = inside(file);
    long bytes = file.length();
    for (File each : inside) bytes += size(each);
    return bytes;
  }

  /** Deletes what it can, and follows no link. */
  public static void delete(File file) {
    for (File each : inside(file)) delete(each);
    file.delete();
  }

  private static File[] inside(File file) {
    File[] files = file.listFiles();
    return files == null || Files.isSymbolicLink(file.toPath()) ? new File[0] : files;
  }
}
