package muster.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.engine.check.FindingException;
import muster.engine.history.History;
import muster.engine.history.PastRun;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.run.Channel;
import muster.engine.run.HistoryLimit;
import muster.engine.run.OutputFilter;
import muster.engine.text.Nearest;
import muster.engine.text.Ranges;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;

/** What follows {@code muster runs VERB}. A bad word is a {@link FindingException}. */
record RunsArguments(List<String> operands, Map<String, String> options) {
  static final String LABELS = "--labels";

  private static final Pattern SIZE = Pattern.compile("(\\d{1,6}) ?([MGT])(?:I?B)?");

  static RunsArguments parse(List<String> words, int mostOperands, List<String> known) {
    List<String> operands = new ArrayList<>();
    Map<String, String> options = new HashMap<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (known.contains(word)) {
        if (!word.equals(LABELS) && !rest.hasNext()) throw bad(word + " needs a value", "add it");
        if (options.put(word, word.equals(LABELS) ? "" : rest.next()) != null) {
          throw bad(word + " is given twice", "give it once");
        }
      } else if (word.startsWith("-") || operands.size() == mostOperands) {
        throw bad(Words.shown(word) + " is not expected here", "muster --help shows the forms");
      } else {
        operands.add(word);
      }
    }
    return new RunsArguments(operands, options);
  }

  /** By its number in the list, its id or its folder; the newest if that operand is missing. */
  Path record(History history, int operand) {
    String word = operand < operands.size() ? operands.get(operand) : "1";
    int number = Words.number(word, 1, 999_999).orElse(0);
    List<PastRun> runs = number > 0 ? history.list() : List.of();
    if (number > 0 && number <= runs.size()) return runs.get(number - 1).folder();
    for (Path folder : history.folders()) {
      if (word.equals(String.valueOf(folder.getFileName()))) return folder;
    }
    Path folder = UserFiles.resolve(Terminal.currentFolder(), word);
    if (number == 0 && Files.isDirectory(folder)) return folder;
    throw FindingException.error(
        "unknown-run", "there is no run " + Words.shown(word), "muster runs lists them");
  }

  OutputFilter filter(Plan plan) {
    List<String> names = plan.hosts().stream().map(PlacedHost::name).toList();
    List<String> hosts = options.containsKey("--host") ? expand(options.get("--host")) : List.of();
    for (String host : hosts) {
      if (!names.contains(host)) throw bad(host + " had no rank", Nearest.advice(host, names));
    }
    List<String> ranks =
        options.containsKey("--rank") ? expand("[" + options.get("--rank") + "]") : List.of();
    String stream = options.get("--stream");
    return new OutputFilter(
        ranks.stream().map(word -> rank(word, plan.size() - 1)).collect(Collectors.toSet()),
        Set.copyOf(hosts),
        stream == null ? Set.of() : Set.of(channel(stream)),
        options.getOrDefault("--grep", ""));
  }

  HistoryLimit limit(HistoryLimit now) {
    String count = options.getOrDefault("--runs", Integer.toString(now.runs()));
    int runs =
        Words.number(count, 1, 100_000)
            .orElseThrow(() -> bad("--runs cannot be " + Words.shown(count), "give 1 to 100000"));
    String size = options.get("--size");
    if (size == null) return new HistoryLimit(runs, now.bytes());
    Matcher parts = SIZE.matcher(size.toUpperCase(Locale.ROOT));
    if (!parts.matches() || Long.parseLong(parts.group(1)) == 0) {
      throw bad("--size cannot be " + Words.shown(size), "give a size such as 500M or 4G");
    }
    int shift = 20 + 10 * "MGT".indexOf(parts.group(2));
    return new HistoryLimit(runs, Long.parseLong(parts.group(1)) << shift);
  }

  private static List<String> expand(String list) {
    try {
      return Ranges.expand(list, Job.MAX_RANKS);
    } catch (IllegalArgumentException e) {
      throw bad(String.valueOf(e.getMessage()), "write --rank 0-3,7 or --host 'node[1-4]'");
    }
  }

  private static int rank(String word, int last) {
    return Words.number(word, 0, last)
        .orElseThrow(() -> bad("the run had no rank " + Words.shown(word), "give 0 to " + last));
  }

  private static Channel channel(String word) {
    return Words.constant(Channel.class, word)
        .orElseThrow(() -> bad(Words.shown(word) + " is not a stream", "give stdout or stderr"));
  }

  static FindingException bad(String message, String fix) {
    return FindingException.error("bad-argument", message, fix);
  }
}
