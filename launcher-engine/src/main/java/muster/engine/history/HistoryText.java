package muster.engine.history;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import muster.engine.host.HostFindings;
import muster.engine.plan.PlacedHost;
import muster.engine.run.HistoryLimit;
import muster.engine.run.Outcome;
import muster.engine.run.Run;
import muster.engine.run.RunReport;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import muster.engine.watch.RankActivity;
import muster.engine.watch.Traffic;
import muster.engine.watch.Whereabouts;

/** The history as a terminal shows it. */
public final class HistoryText {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private HistoryText() {}

  public static String list(History history) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("", "STARTED", "JOB", "RANKS", "HOSTS", "ENDING", "ID"));
    for (PastRun run : history.list()) {
      rows.add(
          List.of(
              Integer.toString(rows.size()),
              TIME.format(run.started()),
              run.name(),
              Integer.toString(run.size()),
              Ranges.foldHosts(run.hosts()),
              run.outcome().map(Outcome::title).orElse("Running"),
              run.id()));
    }
    return (rows.size() == 1 ? "" : table(rows) + "\n") + usage(history);
  }

  public static String usage(History history) {
    History.Usage usage = history.usage();
    HistoryLimit limit = history.limit();
    return "%s in %s; the oldest go beyond %s or %s"
        .formatted(
            Words.count(usage.runs(), "run"),
            Words.bytes(usage.bytes()),
            Words.count(limit.runs(), "run"),
            Words.bytes(limit.bytes()));
  }

  /** What the terminal said when the run ended, then its settings. */
  public static String account(Run run) {
    List<String> parts = new ArrayList<>();
    Outcome outcome = run.outcome().orElse(null);
    if (outcome == null) parts.add("the job is still running");
    if (outcome != null) {
      List<String> said = RunReport.of(run, outcome);
      if (outcome.succeeded() || said.isEmpty()) parts.add(outcome.verdict());
      parts.addAll(said);
    }
    List<List<String>> rows = new ArrayList<>();
    for (Comparison.Row row : Comparison.of(run, run)) rows.add(List.of(row.name(), row.first()));
    rows.add(List.of("output", Words.count(run.lineCount(), "line")));
    run.folder().ifPresent(folder -> rows.add(List.of("record", folder.toString())));
    return String.join("\n", parts) + "\n\n" + table(rows);
  }

  /** The merged stacks and the messages that wait: now if the job runs, else as last known. */
  public static String whereabouts(Run run) throws InterruptedException {
    Whereabouts found = run.watch().whereIsEveryone();
    if (run.outcome().isPresent() && found.stacks().isEmpty()) {
      return "the job is over, and its ranks were never asked where they were";
    }
    String heading = run.outcome().isPresent() ? "as last known before the job ended:\n" : "";
    return heading + HostFindings.printable(found.text());
  }

  /** Each rank's time and memory, then each pair's way and bytes. */
  public static String activity(Run run) {
    List<PlacedHost> hosts = run.plan().hostOfEachRank();
    List<List<String>> ranks = new ArrayList<>();
    ranks.add(List.of("RANK", "HOST", "COMPUTING", "WAITING", "CPU", "HEAP", "LAST SEEN"));
    for (RankActivity each : run.watch().activity()) {
      ranks.add(
          List.of(
              Integer.toString(each.rank()),
              hosts.get(each.rank()).name(),
              seconds(each.computedMillis()),
              seconds(each.waitedMillis()),
              seconds(each.cpuMillis()),
              Words.bytes(each.heapBytes()),
              each.text()));
    }
    if (ranks.size() == 1) return "no rank has reported; one does from MPI.Init on";
    List<List<String>> pairs = new ArrayList<>();
    pairs.add(List.of("FROM", "TO", "TRANSPORT", "INTERFACE", "MESSAGES", "SENT"));
    for (Traffic each : run.watch().traffic()) {
      pairs.add(
          List.of(
              Integer.toString(each.from()),
              Integer.toString(each.to()),
              each.transport(),
              shown(each.networkInterface()),
              Long.toString(each.messages()),
              Words.bytes(each.bytes())));
    }
    return table(ranks) + "\n" + (pairs.size() == 1 ? "no message was sent" : table(pairs));
  }

  private static String seconds(long millis) {
    return String.format(Locale.ROOT, "%.2f s", millis / 1000.0);
  }

  public static String differences(Run first, Run second) {
    List<List<String>> rows = new ArrayList<>();
    for (Comparison.Row row : Comparison.of(first, second)) {
      if (row.differs()) rows.add(List.of(row.name(), shown(row.first()), shown(row.second())));
    }
    return rows.isEmpty() ? "the two runs had the same settings" : table(rows);
  }

  private static String shown(String setting) {
    return setting.isEmpty() ? "-" : setting;
  }

  private static String table(List<List<String>> rows) {
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) widths[i] = Math.max(widths[i], row.get(i).length());
    }
    StringBuilder table = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length - 1; i++) {
        table.append(row.get(i)).repeat(' ', widths[i] - row.get(i).length() + 2);
      }
      table.append(row.getLast()).append('\n');
    }
    return HostFindings.printable(table.toString());
  }
}
