package muster.runtime.agent;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.runtime.control.RankExit;
import muster.runtime.control.RankExit.Cause;
import muster.runtime.control.RawText;
import org.jspecify.annotations.Nullable;

/** Finds out what a rank died of. */
final class Coroner {
  private static final int KILLED = RankExit.SIGNALLED + 9;
  private static final int LAST_SIGNAL = RankExit.SIGNALLED + 64;
  private static final int MAX_REPORT_BYTES = 4 << 20;

  /** A file server's clock may be behind this host's. */
  private static final long CLOCK_SLACK_MILLIS = 60_000;

  private final boolean isJava;
  private final RankCommands commands;
  private final OomKills oomKills;
  private final long startMillis = System.currentTimeMillis();

  Coroner(boolean isJava, RankCommands commands, OomKills oomKills) {
    this.isJava = isJava;
    this.commands = commands;
    this.oomKills = oomKills;
  }

  /** {@code farewell} is there if the rank's JVM said that it was leaving by its own will. */
  RankExit examine(long pid, int status, @Nullable String farewell) {
    if (isJava && farewell != null) return new RankExit(status, Cause.EXIT, farewell, "");
    if (status == KILLED && oomKills.roseLately()) return RankExit.of(status, Cause.OOM_KILLER);
    if (!isJava || status == 0) return RankExit.of(status, Cause.UNKNOWN);
    for (String place : reportPlaces(pid)) {
      String report = read(RawText.path(place));
      if (!report.isEmpty()) return new RankExit(status, Cause.JVM_CRASH, summary(report), report);
    }
    boolean signalled = status > RankExit.SIGNALLED && status <= LAST_SIGNAL;
    return RankExit.of(status, signalled ? Cause.SIGNAL : Cause.EXIT);
  }

  /** In the order in which a JVM tries them. */
  private List<String> reportPlaces(long pid) {
    String usual = "hs_err_pid" + pid + ".log";
    List<String> places = new ArrayList<>(List.of(usual, "/tmp/" + usual));
    Matcher chosen = Pattern.compile("-XX:ErrorFile=(\\S+)").matcher(commands.userJvmOptions());
    while (chosen.find()) places.addFirst(chosen.group(1).replace("%p", Long.toString(pid)));
    return places.stream().map(place -> Programs.resolve(commands.workingFolder(), place)).toList();
  }

  private String read(Path file) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) return "";
    try (InputStream in = Files.newInputStream(file)) {
      long written = Files.getLastModifiedTime(file).toMillis();
      boolean stale = written < startMillis - CLOCK_SLACK_MILLIS;
      return stale ? "" : RawText.decode(in.readNBytes(MAX_REPORT_BYTES));
    } catch (IOException unreadable) {
      return "";
    }
  }

  /** As in {@code SIGSEGV in C [libc.so.6+0x1234] strlen+0x19}. */
  static String summary(String report) {
    if (report.contains("# There is insufficient memory")) return "the system gave it no memory";
    Matcher what =
        Pattern.compile("(?m)^#  (SIG\\w+|Internal Error|fatal error.*)").matcher(report);
    String summary = "a fatal error";
    while (what.find()) summary = what.group(1);
    Matcher where = Pattern.compile("# Problematic frame:\n# (.+)").matcher(report);
    return where.find() ? summary + " in " + where.group(1).strip().replaceAll(" +", " ") : summary;
  }
}
