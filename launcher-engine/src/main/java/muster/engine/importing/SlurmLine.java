package muster.engine.importing;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.check.FindingException;
import muster.engine.cluster.HostNames;
import muster.engine.job.Job;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/**
 * One entry of a Slurm file.
 *
 * @param index of its first line
 * @param settings by their names in lower case, in the order written
 */
record SlurmLine(TextFile file, int index, Map<String, String> settings) {
  private static final Pattern SETTING =
      Pattern.compile("(\\w++) ?\\+?= ?(?:\"([^\"]*+)\"|(\\S*+)) ?");
  private static final Pattern COMMENT = Pattern.compile("(?<!\\\\)#.*");

  /**
   * Drops comments, and joins the lines that end in a backslash. Keys are the first lines' indexes.
   */
  static Map<Integer, String> entries(TextFile file) {
    Map<Integer, String> entries = new LinkedHashMap<>();
    List<String> lines = file.lines();
    StringBuilder entry = new StringBuilder();
    int first = 0;
    for (int index = 0; index < lines.size(); index++) {
      String line = COMMENT.matcher(lines.get(index)).replaceFirst("").strip();
      boolean goesOn = line.endsWith("\\");
      entry.append(line, 0, line.length() - (goesOn ? 1 : 0));
      if (goesOn && index + 1 < lines.size()) {
        // The next line's indent is gone, and may be all that parted two settings.
        if (!line.endsWith(" \\") && SETTING.matcher(lines.get(index + 1)).lookingAt()) {
          entry.append(' ');
        }
        continue;
      }
      if (!entry.isEmpty()) entries.put(first, entry.toString().strip());
      entry.setLength(0);
      first = index + 1;
    }
    return entries;
  }

  static SlurmLine parse(TextFile file, int index, String text) {
    Map<String, String> settings = new LinkedHashMap<>();
    Matcher setting = SETTING.matcher(text);
    for (int at = 0; at < text.length(); at = setting.end()) {
      if (!setting.region(at, text.length()).lookingAt()) {
        throw file.fault(
            index,
            Words.shown(text.substring(at)) + " is not a setting",
            "write Name=value, with no space in a list");
      }
      settings.put(
          HostNames.key(setting.group(1)),
          Objects.requireNonNullElse(setting.group(2), setting.group(3)));
    }
    return new SlurmLine(file, index, settings);
  }

  SlurmLine over(Map<String, String> defaults) {
    Map<String, String> all = new HashMap<>(defaults);
    all.putAll(settings);
    return new SlurmLine(file, index, all);
  }

  Optional<String> value(String name) {
    return Optional.ofNullable(settings.get(HostNames.key(name)));
  }

  Optional<Integer> number(String name) {
    return value(name)
        .map(text ->
            Words.number(text, 1, Job.MAX_RANKS)
                .orElseThrow(() ->
                    fault(name + " cannot be " + Words.shown(text), "give a whole number from 1")));
  }

  /** The names in a list such as {@code tux[0-3,12]}; none if the setting is absent. */
  List<String> names(String name) {
    String list = value(name).orElse("");
    try {
      List<String> names = Ranges.expand(list, Job.MAX_HOSTS);
      if (names.stream().allMatch(HostNames::isValid)) return names;
      throw fault(Words.shown(list) + " is not a list of names", HostNames.ADVICE);
    } catch (IllegalArgumentException e) {
      throw fault(
          Words.shown(list) + " is not a list of names: " + e.getMessage(),
          "write it like node[1-4,7]");
    }
  }

  FindingException fault(String message, String fix) {
    return file.fault(index, message, fix);
  }
}
