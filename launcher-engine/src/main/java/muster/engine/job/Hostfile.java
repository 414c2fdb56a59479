package muster.engine.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.HostNames;
import muster.engine.text.Nearest;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads hostfiles in Open MPI's form and MPICH's. No word on a line is ever ignored. */
public final class Hostfile {
  private static final String ID = "bad-hostfile";
  private static final int LONGEST_LINE = 4096;

  /** A block comment that is never closed runs to the end, and has no closing group. */
  private static final Pattern COMMENT =
      Pattern.compile("(?:#|//)[^\\r\\n]*|/\\*(?s:.*?)(\\*/|\\z)");

  private static final Pattern BLANKS = Pattern.compile("[\\h\\uFEFF]+");
  private static final Pattern SPACED_SIGN = Pattern.compile(" ?= ?");

  private enum Key {
    SLOTS,
    MAX_SLOTS,
    USER,
    PORT
  }

  private final List<HostEntry> entries = new ArrayList<>();
  private final Set<String> excluded = new HashSet<>();

  private Hostfile() {}

  public static List<HostEntry> read(Path file) {
    return parse(new String(UserFiles.read(file, ID), UTF_8), file.toString());
  }

  public static List<HostEntry> parse(String text, String fileName) {
    if (text.indexOf('\0') >= 0) {
      throw bad(fileName + " is not UTF-8 text", "save it as UTF-8, not as UTF-16 or a document");
    }
    Hostfile hostfile = new Hostfile();
    int number = 0;
    for (String line : withoutComments(text, fileName).lines().toList()) {
      number++;
      try {
        hostfile.readLine(line);
      } catch (FindingException e) {
        Finding cause = e.findings().getFirst();
        throw bad(fileName + " line " + number + ": " + cause.message(), cause.fix());
      }
    }
    hostfile.entries.removeIf(entry -> hostfile.excluded.contains(HostNames.key(entry.name())));
    if (hostfile.entries.isEmpty()) {
      throw bad(fileName + " names no host", "write one host a line, as in: node1 slots=4");
    }
    return List.copyOf(hostfile.entries);
  }

  /** Keeps the line ends, so that messages count lines rightly. */
  public static String withoutComments(String text, String fileName) {
    return COMMENT
        .matcher(text)
        .replaceAll(comment -> {
          if ("".equals(comment.group(1))) {
            long line = text.substring(0, comment.start() + 1).lines().count();
            throw bad(fileName + " line " + line + ": /* is never closed", "end it with */");
          }
          return Matcher.quoteReplacement(comment.group().replaceAll("[^\\r\\n]+", " "));
        });
  }

  private void readLine(String line) {
    if (line.length() > LONGEST_LINE) {
      throw bad("it is longer than " + LONGEST_LINE + " characters", "write one host a line");
    }
    String tidy = BLANKS.matcher(line).replaceAll(" ").strip();
    if (tidy.isEmpty()) return;
    List<String> words = List.of(SPACED_SIGN.matcher(tidy).replaceAll("=").split(" "));
    String host = words.getFirst();
    boolean exclude = host.startsWith("^");
    List<HostEntry> named = HostEntry.parse(exclude ? host.substring(1) : host);
    Map<Key, String> settings = settings(host, words.subList(1, words.size()));
    for (HostEntry entry : named) {
      if (exclude) excluded.add(HostNames.key(entry.name()));
      entries.add(with(entry, settings));
    }
    HostEntry.requireFew(entries);
  }

  private static Map<Key, String> settings(String host, List<String> words) {
    Map<Key, String> settings = new EnumMap<>(Key.class);
    for (String word : words) {
      int sign = word.indexOf('=');
      if (sign < 0) {
        throw bad(
            Words.shown(word) + " after " + host + " is not a setting",
            word.matches("\\d+") ? "write " + host + " slots=" + word : "write one host a line");
      }
      Key key = key(word.substring(0, sign));
      if (settings.put(key, word.substring(sign + 1)) != null) {
        throw bad(Words.of(key) + " is given twice", "keep one");
      }
    }
    return settings;
  }

  private static Key key(String word) {
    return switch (word.toLowerCase(Locale.ROOT).replace('-', '_')) {
      case "slots", "cpu", "count" -> Key.SLOTS;
      case "max_slots", "slots_max", "max_cpu", "cpu_max", "max_count", "count_max" ->
          Key.MAX_SLOTS;
      case "user", "username", "user_name" -> Key.USER;
      case "port" -> Key.PORT;
      default ->
          throw bad(
              Words.shown(word) + " is not a setting of a host",
              Nearest.advice(word, Words.allOf(Key.class)));
    };
  }

  private static HostEntry with(HostEntry entry, Map<Key, String> settings) {
    Integer slots = entry.slots();
    Integer maxSlots = null;
    String user = entry.user();
    Integer port = null;
    for (Map.Entry<Key, String> setting : settings.entrySet()) {
      String value = setting.getValue();
      switch (setting.getKey()) {
        case SLOTS -> slots = agreed(Key.SLOTS, slots, HostEntry.requireSlots(value));
        case MAX_SLOTS -> maxSlots = HostEntry.requireSlots(value);
        case USER -> user = agreed(Key.USER, user, HostEntry.requireUser(value));
        case PORT ->
            port =
                Words.number(value, 1, 65535)
                    .orElseThrow(
                        () -> bad(Words.shown(value) + " is not a port", "give 1 to 65535"));
      }
    }
    if (slots != null && maxSlots != null && slots > maxSlots) {
      throw bad(
          "slots=" + slots + " is more than max_slots=" + maxSlots,
          "raise max_slots, or remove it");
    }
    return new HostEntry(entry.name(), slots == null ? maxSlots : slots, maxSlots, user, port);
  }

  private static <T> T agreed(Key key, @Nullable T withName, T setting) {
    if (withName == null || withName.equals(setting)) return setting;
    throw bad(Words.of(key) + " is given as both " + withName + " and " + setting, "keep one");
  }

  private static FindingException bad(String message, @Nullable String fix) {
    return FindingException.error(ID, message, fix);
  }
}
