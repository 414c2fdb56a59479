package muster.engine.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A run's totals on disk: a row for each rank and for each pair, with tabs between fields. */
final class WatchFile {
  private static final String NAME = "activity.tsv";

  private WatchFile() {}

  static void write(Path folder, List<RankActivity> ranks, List<Traffic> pairs) throws IOException {
    StringBuilder text = new StringBuilder();
    for (RankActivity r : ranks) {
      row(
          text,
          "rank",
          r.rank(),
          r.call(),
          r.peer(),
          r.computedMillis(),
          r.waitedMillis(),
          r.cpuMillis(),
          r.heapBytes());
    }
    for (Traffic t : pairs) {
      row(
          text,
          "sent",
          t.from(),
          t.to(),
          t.transport(),
          t.networkInterface(),
          t.bytes(),
          t.messages());
    }
    Path part = Files.writeString(folder.resolve(NAME + ".part"), text);
    Files.move(part, folder.resolve(NAME), StandardCopyOption.ATOMIC_MOVE);
  }

  static void read(Path folder, List<RankActivity> ranks, List<Traffic> pairs) throws IOException {
    List<String> rows;
    try {
      rows = Files.readAllLines(folder.resolve(NAME));
    } catch (NoSuchFileException noRankReported) {
      return;
    }
    try {
      for (String row : rows) {
        String[] f = row.split("\t", -1);
        if (f[0].equals("rank")) {
          ranks.add(
              new RankActivity(
                  Integer.parseInt(f[1]),
                  f[2],
                  Integer.parseInt(f[3]),
                  Long.parseLong(f[4]),
                  Long.parseLong(f[5]),
                  Long.parseLong(f[6]),
                  Long.parseLong(f[7])));
        } else if (f[0].equals("sent")) {
          pairs.add(
              new Traffic(
                  Integer.parseInt(f[1]),
                  Integer.parseInt(f[2]),
                  f[3],
                  f[4],
                  Long.parseLong(f[5]),
                  Long.parseLong(f[6])));
        }
      }
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw new IOException(NAME + " is damaged", e);
    }
  }

  private static void row(StringBuilder text, Object... fields) {
    for (int i = 0; i < fields.length; i++) {
      text.append(fields[i]).append(i + 1 < fields.length ? '\t' : '\n');
    }
  }
}
