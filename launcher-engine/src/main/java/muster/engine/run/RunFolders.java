package muster.engine.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folder that holds a folder for each run, and its limits. */
final class RunFolders {
  static final int MAX_RUNS = 200;
  static final long MAX_BYTES = 2L << 30;

  /** Inside a run's folder while it runs, for files that go when it ends. */
  static final String SCRATCH = "scratch";

  private static final Pattern NAME = Pattern.compile("\\d{8}-\\d{6}-\\d{3}-(\\d{1,9})");

  private RunFolders() {}

  /** Makes a folder named DATE-TIME-MILLISECONDS-PID, in UTC, that only the user can enter. */
  static Path create(Path runs, Instant started) throws IOException {
    var userOnly =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    Files.createDirectories(runs, userOnly);
    for (Instant at = started; ; at = at.plusMillis(1)) {
      try {
        Path folder = Files.createDirectory(runs.resolve(name(at)), userOnly);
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
  static void prune(Path runs, int maxRuns, long maxBytes) {
    File[] folders = runs.toFile().listFiles();
    if (folders == null) return;
    Arrays.sort(folders, Comparator.reverseOrder());
    int count = 0;
    long bytes = 0;
    for (File folder : folders) {
      Matcher name = NAME.matcher(folder.getName());
      if (!name.matches()) continue;
      File scratch = new File(folder, SCRATCH);
      boolean live =
          scratch.exists() && ProcessHandle.of(Long.parseLong(name.group(1))).isPresent();
      // Left by a launcher that was killed.
      if (!live) delete(scratch);
      count++;
      bytes += size(folder);
      if (!live && (count > maxRuns || bytes > maxBytes)) delete(folder);
    }
  }

  private static long size(File file) {
    File[] inside = inside(file);
    long bytes = file.length();
    for (File each : inside) bytes += size(each);
    return bytes;
  }

  /** Deletes what it can, and follows no link. */
  static void delete(File file) {
    for (File each : inside(file)) delete(each);
    file.delete();
  }

  private static File[] inside(File file) {
    File[] files = file.listFiles();
    return files == null || Files.isSymbolicLink(file.toPath()) ? new File[0] : files;
  }
}
