package muster.engine.watch;

import static java.lang.Integer.parseInt;
import static java.lang.Long.parseLong;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A run's totals on disk: a row for each rank and for each pair. */
final class WatchFile {
  private static final String NAME = "activity.tsv";

  private WatchFile() {}

  static void write(Path folder, List<RankActivity> ranks, List<Traffic> pairs) throws IOException {
    var rows = new Rows();
    for (RankActivity r : ranks) {
      rows.add(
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
      rows.add(
          "sent", t.from(), t.to(), t.transport(), t.networkInterface(), t.bytes(), t.messages());
    }
    rows.write(folder.resolve(NAME));
  }

  static void read(Path folder, List<RankActivity> ranks, List<Traffic> pairs) throws IOException {
    Rows.read(
        folder.resolve(NAME),
        row -> {
          if (row[0].equals("rank")) ranks.add(activity(row));
          if (row[0].equals("sent")) pairs.add(traffic(row));
        });
  }

  private static RankActivity activity(String[] f) {
    return new RankActivity(
        parseInt(f[1]),
        f[2],
        parseInt(f[3]),
        parseLong(f[4]),
        parseLong(f[5]),
        parseLong(f[6]),
        parseLong(f[7]));
  }

  private static Traffic traffic(String[] f) {
    return new Traffic(
        parseInt(f[1]), parseInt(f[2]), f[3], f[4], parseLong(f[5]), parseLong(f[6]));
  }
}
