package muster.engine.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.text.ShellWords;
import org.jspecify.annotations.Nullable;

/**
 * An mpirun line as it comes from a mail or a script, with the assignments before it.
 *
 * @param findings on what was passed over
 */
public record PastedLine(Job job, List<Finding> findings) {
  static final int LONGEST = 1 << 20;

  private static final int MOST_WRAPS = 50;
  private static final Pattern LAUNCHER =
      Pattern.compile(
          "(?:.*/)?(?:mpirun|mpiexec|orterun|prterun)(?:\\.[\\w-]+)?|\\$\\{?MPI(?:RUN|EXEC)}?");
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)([A-Za-z_]\\w*)=(.*)");

  /** The job keeps the base's name, and its target unless the line gives one. */
  public static PastedLine read(String text, Job base) {
    if (text.length() > LONGEST) {
      throw Arguments.bad(
          "the text is longer than " + LONGEST + " characters", "paste only the mpirun line");
    }
    return new Reader(base).read(isAsPrinted(text) ? List.of(text) : Script.lines(text));
  }

  /** In a line as Muster prints it, a line end can only be part of a quoted word. */
  private static boolean isAsPrinted(String text) {
    try {
      return ShellWords.join(ShellWords.split(text)).equals(text);
    } catch (IllegalArgumentException unclosedQuote) {
      return false;
    }
  }

  private static final class Reader {
    private final Job base;
    private final Map<String, String> variables = new LinkedHashMap<>();
    private final Set<String> unset = new LinkedHashSet<>();
    private @Nullable String unreadable;

    Reader(Job base) {
      this.base = base;
    }

    PastedLine read(List<String> lines) {
      List<String> bare = null;
      for (int at = 0; at < lines.size(); at++) {
        for (String command : Script.commands(Script.plain(lines.get(at)))) {
          List<String> words = takeAssignments(words(command));
          int launcher = launcherIn(words);
          if (launcher >= 0) {
            return job(
                unwrapped(
                    words.subList(launcher + 1, words.size()),
                    lines.subList(at + 1, lines.size())));
          }
          if (bare == null && !words.isEmpty() && words.getFirst().startsWith("-")) bare = words;
        }
      }
      if (unreadable != null) throw Arguments.bad(unreadable, "close the quote");
      if (bare != null) return job(bare);
      if (variables.keySet().stream().anyMatch(MpirunLine::isParameterVariable)) {
        return new PastedLine(MpirunLine.withVariables(base, variables), List.of());
      }
      // A prompt of # looks like a comment, so it counts only where nothing else does.
      List<String> uncommented =
          lines.stream().map(line -> line.replaceFirst("^[\\h#]+", "")).toList();
      if (!uncommented.equals(lines)) return read(uncommented);
      throw Arguments.bad("there is no mpirun line here", "begin it with mpirun");
    }

    private List<String> words(String command) {
      unset.clear();
      try {
        return ShellWords.split(Script.expand(command, variables, unset));
      } catch (IllegalArgumentException e) {
        // The prose of a mail has apostrophes.
        if (command.contains(" -") || command.contains("mpirun ")) unreadable = e.getMessage();
        return List.of();
      }
    }

    /** Returns what follows them. */
    private List<String> takeAssignments(List<String> words) {
      if (words.size() == 3 && words.getFirst().equals("setenv")) {
        variables.put(words.get(1), words.get(2));
        return List.of();
      }
      int at = 0;
      for (; at < words.size(); at++) {
        Matcher assignment = ASSIGNMENT.matcher(words.get(at));
        if (assignment.matches()) {
          variables.put(assignment.group(1), assignment.group(2));
        } else if (!List.of("export", "env", "time", "exec", "nohup", "sudo")
            .contains(words.get(at))) {
          break;
        }
      }
      return words.subList(at, words.size());
    }

    /** The word before the options. Further along a line, it is prose unless an option follows. */
    private static int launcherIn(List<String> words) {
      if (words.isEmpty() || words.getFirst().startsWith("-") || words.getFirst().equals("echo")) {
        return -1;
      }
      for (int at = 0; at < words.size(); at++) {
        boolean ours =
            at > 0
                && words.get(at - 1).matches("(.*/)?muster")
                && words.get(at).matches("run|check|probe");
        boolean optionFollows = at + 1 < words.size() && words.get(at + 1).startsWith("-");
        if (ours || (LAUNCHER.matcher(words.get(at)).matches() && (at == 0 || optionFollows))) {
          return at;
        }
      }
      return -1;
    }

    /** A mail program breaks a long line anywhere, so one with no program yet goes on below. */
    private List<String> unwrapped(List<String> words, List<String> below) {
      List<String> all = new ArrayList<>(words);
      Set<String> unsetSoFar = new LinkedHashSet<>(unset);
      for (String line : below.subList(0, Math.min(below.size(), MOST_WRAPS))) {
        if (line.isBlank() || hasProgram(all)) break;
        all.addAll(words(Script.commands(Script.plain(line)).getFirst()));
        unsetSoFar.addAll(unset);
      }
      unset.addAll(unsetSoFar);
      return all;
    }

    private static boolean hasProgram(List<String> words) {
      try {
        return !Arguments.split(words).command().isEmpty();
      } catch (FindingException cutShort) {
        return false;
      }
    }

    private PastedLine job(List<String> words) {
      Arguments arguments = Arguments.split(words);
      List<Finding> findings = new ArrayList<>();
      if (!unset.isEmpty()) {
        findings.add(
            Finding.warning(
                "unexpanded-variable",
                "the text does not set $" + String.join(", $", unset),
                "write the value in its place"));
        // A count that only a scheduler knows is best left to the default.
        arguments =
            arguments.without(
                given -> given.option().takesNumber() && given.values().getFirst().contains("$"));
      }
      Job blank =
          Job.builder()
              .name(base.name())
              .target(arguments.value(Option.TARGET).filter(Job::isTarget).orElse(base.target()))
              .build();
      Job job = MpirunLine.apply(arguments, MpirunLine.withVariables(blank, variables));
      findings.addAll(LineRemarks.on(arguments, job));
      arguments
          .value(Option.TUNE)
          .ifPresent(file ->
              findings.add(
                  Finding.warning(
                      "ignored-option",
                      "the parameters in " + file + " are not read from a pasted line",
                      "load that file as a parameter file")));
      return new PastedLine(withForwarded(job), List.copyOf(findings));
    }

    /** {@code -x NAME} passes on the value that the script gave it. */
    private Job withForwarded(Job job) {
      Map<String, String> environment = new LinkedHashMap<>(job.environment());
      List<String> forwarded = new ArrayList<>();
      for (String name : job.forwardedVariables()) {
        String value = variables.get(name);
        if (value == null || value.contains("$")) forwarded.add(name);
        else environment.put(name, value);
      }
      Map<String, Origin> origins = new HashMap<>(base.origins());
      origins.putAll(job.origins());
      return job.toBuilder()
          .environment(environment)
          .forwardedVariables(forwarded)
          .origins(origins)
          .build();
    }
  }
}
