package muster.engine.job;

import java.util.List;
import muster.engine.check.FindingException;
import muster.engine.cluster.HostNames;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** One mention of a host, in a host list or a hostfile. What it leaves unsaid is null. */
public record HostEntry(
    String name,
    @Nullable Integer slots,
    @Nullable Integer maxSlots,
    @Nullable String user,
    @Nullable Integer port) {
  /** Reads {@code [user@]name[:slots]}, where the name may hold ranges. */
  public static List<HostEntry> parse(String text) {
    int at = text.lastIndexOf('@');
    String user = at < 0 ? null : requireUser(text.substring(0, at));
    String host = text.substring(at + 1);
    int colon = HostNames.isIpv6(host) ? -1 : host.indexOf(':');
    Integer slots = colon < 0 ? null : slots(host.substring(colon + 1));
    return names(colon < 0 ? host : host.substring(0, colon)).stream()
        .map(name -> new HostEntry(name, slots, null, user, null))
        .toList();
  }

  static String requireUser(String user) {
    if (user.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.@\\\\-]*")) return user;
    throw bad(Words.shown(user) + " is not a user name", "write user@host");
  }

  static int requireSlots(String count) {
    return Words.number(count, 0, Job.MAX_RANKS)
        .orElseThrow(() ->
            bad(
                Words.shown(count) + " is not a number of slots",
                "give a whole number up to " + Job.MAX_RANKS));
  }

  /** Refuses a list that has grown past the limit. */
  public static void requireFew(List<HostEntry> entries) {
    if (entries.size() > Job.MAX_RANKS) {
      throw bad(
          "hosts are named more than " + Job.MAX_RANKS + " times",
          "name each host once, with its slots");
    }
  }

  private static @Nullable Integer slots(String count) {
    return count.equals("*") || count.equals("auto") ? null : requireSlots(count);
  }

  private static List<String> names(String pattern) {
    List<String> names;
    try {
      names = Ranges.expand(pattern, Job.MAX_HOSTS);
    } catch (IllegalArgumentException e) {
      throw bad(
          Words.shown(pattern) + " is not a range of hosts: " + e.getMessage(),
          "write it like node[1-4,7]");
    }
    if (names.isEmpty() || !names.stream().allMatch(HostNames::isValid)) {
      throw bad(Words.shown(pattern) + " is not a host name", HostNames.ADVICE);
    }
    return names;
  }

  private static FindingException bad(String message, String fix) {
    return FindingException.error("bad-host", message, fix);
  }
}
