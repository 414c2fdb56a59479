package muster.engine.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.fold.FoldedError;
import muster.engine.host.HostFindings;
import muster.engine.text.Ranges;
import muster.engine.watch.Whereabouts;
import org.jspecify.annotations.Nullable;

/** What Muster says of a run in a terminal, each thing once. */
public final class RunReport {
  /** How long a warning or a printed trace waits for the other ranks to have it too. */
  private static final Duration GATHERING = Duration.ofSeconds(1);

  private static final int MAX_SHOWN = 8;
  private static final int MAX_WHERE_LINES = 40;

  private final Run run;
  private final Map<String, Long> firstSeenNanos = new HashMap<>();
  private final Set<String> saidFindings = new HashSet<>();
  private final Map<Integer, Long> saidTraceCounts = new HashMap<>();

  RunReport(Run run) {
    this.run = run;
  }

  /** All that there is to say of a run that is over. */
  public static List<String> of(Run run, Outcome outcome) {
    return new RunReport(run).atEnd(outcome);
  }

  /** What has become ready to say while the job runs. */
  List<String> soFar() {
    List<String> texts = new ArrayList<>();
    for (Finding finding : run.findings()) {
      String key = key(finding);
      if (!finding.isError() && hasGathered(key) && saidFindings.add(key)) {
        texts.add(finding.text());
      }
    }
    List<FoldedError> errors = run.errors();
    for (int i = 0; i < errors.size(); i++) {
      FoldedError error = errors.get(i);
      if (!error.id().equals(FoldedError.PRINTED) || !hasGathered("trace " + i)) continue;
      if (saidTraceCounts.putIfAbsent(i, error.count()) == null) texts.add(text(error));
    }
    return texts;
  }

  /** All that is left to say: late warnings, then the verdict, then its evidence. */
  List<String> atEnd(Outcome outcome) {
    List<String> texts = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (Finding finding : run.findings()) {
      if (saidFindings.add(key(finding))) (finding.isError() ? faults : texts).add(finding.text());
    }
    List<FoldedError> errors = run.errors();
    FoldedError told =
        errors.stream().filter(error -> tells(error, outcome)).findFirst().orElse(null);
    if (needsVerdict(outcome, faults.size())) texts.add(verdict(outcome, told));
    texts.addAll(faults);
    if (outcome.id().equals(Outcome.TIMEOUT)) texts.addAll(lastWhereabouts());
    List<String> printed = new ArrayList<>();
    for (int i = 0; i < errors.size(); i++) {
      FoldedError error = errors.get(i);
      Long said = saidTraceCounts.get(i);
      if (said != null) {
        if (said < error.count()) printed.add(repeats(error));
      } else if (!error.knockOn() && !error.equals(told)) {
        (error.id().equals(FoldedError.PRINTED) ? printed : texts).add(text(error));
      }
    }
    texts.addAll(printed);
    return texts;
  }

  private List<String> lastWhereabouts() {
    Whereabouts last = run.watch().lastKnown();
    if (last.stacks().isEmpty()) return List.of();
    List<String> lines = HostFindings.printable(last.text()).lines().toList();
    List<String> shown = new ArrayList<>(lines.subList(0, Math.min(lines.size(), MAX_WHERE_LINES)));
    if (shown.size() < lines.size()) shown.add("(muster runs where prints the rest)");
    return List.of("where the ranks were, outermost call first:\n" + String.join("\n", shown));
  }

  /** The progress of staging in one line; empty if nothing is being sent. */
  String staging() {
    List<String> names = new ArrayList<>();
    String what = "";
    long sent = 0;
    long total = 0;
    for (HostStatus host : run.hosts()) {
      if (host.state() != HostState.STAGING) continue;
      names.add(host.name());
      what = host.sending();
      sent += host.sentBytes();
      total += host.totalBytes();
    }
    if (names.isEmpty()) return "";
    String part =
        total == 0 ? "" : ", " + 100 * sent / total + "% of " + ((total >> 20) + 1) + " MiB";
    return "staging to " + Ranges.foldHosts(names) + ": " + what + part;
  }

  private static boolean needsVerdict(Outcome outcome, int faults) {
    // A single fault says all that the verdict would.
    if (outcome.id().equals(Outcome.NOT_STARTED)) return faults > 1;
    return !List.of(Outcome.DONE, Outcome.OUTPUT_CLOSED).contains(outcome.id());
  }

  /** Whether the verdict is this error's first line, as one of its ranks had it. */
  private static boolean tells(FoldedError error, Outcome outcome) {
    if (isTrace(error) || !error.id().equals(outcome.id()) || outcome.ranks().size() != 1) {
      return false;
    }
    String own = error.variants().get(outcome.ranks().getFirst());
    return own != null && outcome.verdict().endsWith(own.lines().findFirst().orElse(""));
  }

  private static String verdict(Outcome outcome, @Nullable FoldedError told) {
    if (outcome.wasStopped()) return Finding.note(outcome.id(), outcome.verdict(), null).text();
    StringBuilder message = new StringBuilder(outcome.verdict());
    if (told != null) {
      String own = told.variants().getOrDefault(outcome.ranks().getFirst(), "");
      own.lines().skip(1).forEach(line -> message.append('\n').append(line));
    }
    if (!outcome.aftermath().isEmpty()) message.append("\nthen: ").append(outcome.aftermath());
    return Finding.error(outcome.id(), message.toString(), outcome.fix()).text();
  }

  private String text(FoldedError error) {
    if (!isTrace(error)) {
      String fix = error.fix().isEmpty() ? null : error.fix();
      String message = error.heading() + ": " + error.text() + values(error);
      return Finding.error(error.id(), message, fix).text();
    }
    String times = error.count() > error.variants().size() ? ", " + error.count() + " times" : "";
    String text = error.heading() + times + ":\n" + error.text();
    if (!times.isEmpty()) return text + "\n" + aboutRepeats();
    if (!error.varies()) return text;
    String where = run.folder().map(folder -> "; each rank's own is in " + folder).orElse("");
    return text + "\n(numbers or host names differ between ranks" + where + ")" + values(error);
  }

  private static String values(FoldedError error) {
    StringBuilder text = new StringBuilder();
    for (FoldedError.Difference each : error.differences().stream().limit(MAX_SHOWN).toList()) {
      List<String> values = each.valueOfRank().values().stream().distinct().toList();
      text.append("\n  ").append(each.label()).append(' ');
      text.append(String.join(", ", values.subList(0, Math.min(values.size(), MAX_SHOWN))));
      if (values.size() > MAX_SHOWN) {
        text.append(" and ").append(values.size() - MAX_SHOWN).append(" more");
      }
    }
    return text.toString();
  }

  private String aboutRepeats() {
    String where = run.folder().map(folder -> "; each is in " + folder).orElse("");
    return "(the count includes traces that differ in numbers or host names" + where + ")";
  }

  private String repeats(FoldedError error) {
    String first = error.text().lines().findFirst().orElse("");
    String message = error.heading() + " printed this trace " + error.count() + " times: " + first;
    return Finding.note("repeated-trace", message + "\n" + aboutRepeats(), null).text();
  }

  private static boolean isTrace(FoldedError error) {
    return error.id().equals(FoldedError.EXCEPTION) || error.id().equals(FoldedError.PRINTED);
  }

  /** The same for a finding however many hosts come to have it. */
  private static String key(Finding finding) {
    return finding.id() + finding.message().replace(Ranges.foldHosts(finding.hosts()), "");
  }

  private boolean hasGathered(String key) {
    long now = System.nanoTime();
    return now - firstSeenNanos.computeIfAbsent(key, _ -> now) >= GATHERING.toNanos();
  }
}
