package muster.engine.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.project.AtomicFile;
import muster.engine.text.ShellWords;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;

/** Open MPI's mca-params.conf and tune files: {@code name = value} or {@code --mca name value}. */
public final class ParameterFile {
  private static final String ID = "bad-parameter-file";
  private static final String FORM = "write name = value, or begin the line with #";
  private static final Pattern SETTING = Pattern.compile("([\\w.-]+) *= *(.*)");
  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*)\\1");
  private static final Pattern COMMENT = Pattern.compile("(^| )(#|//).*");

  private ParameterFile() {}

  /** The job with the file's values over its own. Of two lines for one name, the last wins. */
  public static Job read(Path file, Job job) {
    return parse(
        new String(UserFiles.read(file, ID), UTF_8), String.valueOf(file.getFileName()), job);
  }

  public static Job parse(String text, String fileName, Job job) {
    if (text.indexOf('\0') >= 0) {
      throw FindingException.error(ID, fileName + " is not UTF-8 text", "save it as UTF-8");
    }
    Job result = job;
    int number = 0;
    for (String raw : text.lines().toList()) {
      number++;
      String line = COMMENT.matcher(Typography.plain(raw)).replaceFirst("").strip();
      if (line.isEmpty()) continue;
      String place = fileName + " line " + number;
      for (Map.Entry<String, String> setting : settings(line, place).entrySet()) {
        result =
            result.withParameter(
                setting.getKey(), setting.getValue(), Origin.of(Origin.Kind.FILE, place));
        MpirunLine.requireFew(result.parameters());
      }
    }
    return result;
  }

  public static String print(Job job) {
    StringBuilder text = new StringBuilder();
    job.parameters()
        .forEach((name, value) -> {
          String line = (name + " = " + value).stripTrailing();
          if (!readsBack(line, name, value)) {
            throw FindingException.error(
                ID,
                Words.shown(line) + " cannot be written so that it reads back the same",
                "keep that parameter on the command line");
          }
          text.append(line).append('\n');
        });
    return text.toString();
  }

  public static void write(Path file, Job job) {
    try {
      AtomicFile.write(file, print(job).getBytes(UTF_8));
    } catch (IOException e) {
      throw FindingException.error(
          ID, "cannot write " + file + ": " + UserFiles.cause(e), "choose another place");
    }
  }

  private static boolean readsBack(String line, String name, String value) {
    try {
      return parse(line, "", Job.builder().build())
          .parameters()
          .equals(Map.of(name, value.strip()));
    } catch (FindingException unreadable) {
      return false;
    }
  }

  private static Map<String, String> settings(String line, String place) {
    if (line.startsWith("-")) return options(line, place);
    Matcher setting =
        SETTING.matcher(line.replaceFirst("^(export +)?" + MpirunLine.PARAMETER_PREFIX, ""));
    if (!setting.matches()) {
      throw FindingException.error(
          ID, place + ": " + Words.shown(line) + " is not a setting", FORM);
    }
    Matcher quoted = QUOTED.matcher(setting.group(2));
    return Map.of(setting.group(1), quoted.matches() ? quoted.group(2) : setting.group(2));
  }

  private static Map<String, String> options(String line, String place) {
    try {
      Arguments arguments = Arguments.split(ShellWords.split(line));
      if (arguments.command().isEmpty()
          && arguments.options().stream().allMatch(given -> given.option() == Option.MCA)) {
        return MpirunLine.apply(arguments, Job.builder().build()).parameters();
      }
    } catch (IllegalArgumentException | FindingException e) {
      throw new FindingException(
          Finding.error(ID, place + ": " + Words.shown(line) + " is not --mca NAME VALUE", FORM),
          e);
    }
    throw FindingException.error(
        ID,
        place + ": only parameters can be set here",
        "put the other options on the command line");
  }
}
