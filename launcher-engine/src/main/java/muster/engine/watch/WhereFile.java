package muster.engine.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import muster.engine.job.Job;
import muster.engine.text.Ranges;

/**
 * The ranks' last known whereabouts in a run's folder. Another process gets fresh ones by making an
 * empty file there, which the launcher deletes once it has written the answer.
 */
final class WhereFile {
  private static final String NAME = "where.tsv";
  private static final String QUESTION = "where.asked";
  private static final Duration PATIENCE = Duration.ofSeconds(8);
  private static final Duration PAUSE = Duration.ofMillis(50);

  private WhereFile() {}

  static void write(Path folder, Whereabouts found) throws IOException {
    var rows = new Rows();
    for (StackNode node : found.stacks()) addFrames(rows, node, 0);
    found.pendingReceives().forEach(item -> rows.add("receive", item.rank(), item.text()));
    found.unmatchedMessages().forEach(item -> rows.add("message", item.rank(), item.text()));
    if (!found.silent().isEmpty()) rows.add("silent", Ranges.fold(found.silent()));
    rows.write(folder.resolve(NAME));
  }

  private static void addFrames(Rows rows, StackNode node, int depth) {
    rows.add("frame", depth, Ranges.fold(node.ranks()), node.frame());
    for (StackNode child : node.children()) addFrames(rows, child, depth + 1);
  }

  static Whereabouts read(Path folder) throws IOException {
    List<StackNode> path = new ArrayList<>(List.of(new StackNode("")));
    List<Whereabouts.Item> receives = new ArrayList<>();
    List<Whereabouts.Item> messages = new ArrayList<>();
    List<Integer> silent = new ArrayList<>();
    Rows.read(
        folder.resolve(NAME),
        row -> {
          switch (row[0]) {
            case "frame" -> {
              path.subList(Integer.parseUnsignedInt(row[1]) + 1, path.size()).clear();
              path.add(path.getLast().child(row[3], ranks(row[2])));
            }
            case "receive" -> receives.add(new Whereabouts.Item(Integer.parseInt(row[1]), row[2]));
            case "message" -> messages.add(new Whereabouts.Item(Integer.parseInt(row[1]), row[2]));
            case "silent" -> silent.addAll(ranks(row[1]));
            default -> {}
          }
        });
    return new Whereabouts(path.getFirst().children(), receives, messages, silent);
  }

  private static List<Integer> ranks(String folded) {
    return Ranges.expand("[" + folded + "]", Job.MAX_RANKS).stream().map(Integer::valueOf).toList();
  }

  /** Returns false if the launcher is there but does not answer, as when it is suspended. */
  static boolean ask(Path folder, BooleanSupplier live) throws IOException, InterruptedException {
    Path question = Files.writeString(folder.resolve(QUESTION), "");
    try {
      for (long left = PATIENCE.dividedBy(PAUSE); left > 0; left--) {
        if (!isAsked(folder) || !live.getAsBoolean()) return true;
        Thread.sleep(PAUSE);
      }
      return false;
    } finally {
      Files.deleteIfExists(question);
    }
  }

  static boolean isAsked(Path folder) {
    return Files.exists(folder.resolve(QUESTION));
  }

  static void markAnswered(Path folder) throws IOException {
    Files.deleteIfExists(folder.resolve(QUESTION));
  }
}
