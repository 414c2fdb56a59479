package muster.engine.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets of ranks and of host names in their short form: {@code 0-5,7} and {@code node[1-2,4]}. */
public final class Ranges {
  private static final Pattern NUMBERED = Pattern.compile("(.*\\D|)(\\d{1,9})(\\D*)");
  private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  private static final int MOST_SPELT_OUT = 3;

  /** Names that differ only in a number, which is padded with zeros to the width. */
  private record Family(String prefix, int width, String suffix) {}

  private Ranges() {}

  public static String fold(Collection<Integer> numbers) {
    return spans(new TreeSet<>(numbers), 1);
  }

  /** Spells out a few names, and folds more. */
  public static String listHosts(Collection<String> names) {
    return names.size() <= MOST_SPELT_OUT ? String.join(", ", names) : foldHosts(names);
  }

  /** Folds on each name's last number. Families keep the order of their first appearance. */
  public static String foldHosts(Collection<String> names) {
    List<Matcher> matchers = new LinkedHashSet<>(names).stream().map(NUMBERED::matcher).toList();
    Set<Family> padded = new LinkedHashSet<>();
    for (Matcher name : matchers) {
      if (name.matches() && name.group(2).startsWith("0")) padded.add(paddedFamily(name));
    }
    Map<Family, SortedSet<Integer>> families = new LinkedHashMap<>();
    for (String name : names) {
      Matcher parts = NUMBERED.matcher(name);
      if (!parts.matches()) {
        families.putIfAbsent(new Family(name, 0, ""), new TreeSet<>());
        continue;
      }
      Family family = paddedFamily(parts);
      if (!padded.contains(family)) family = new Family(family.prefix, 1, family.suffix);
      families.computeIfAbsent(family, _ -> new TreeSet<>()).add(Integer.valueOf(parts.group(2)));
    }
    StringJoiner folded = new StringJoiner(",");
    families.forEach((family, numbers) -> {
      String spans = spans(numbers, family.width);
      folded.add(family.prefix + (numbers.size() > 1 ? "[" + spans + "]" : spans) + family.suffix);
    });
    return folded.toString();
  }

  /**
   * Lists the names in {@code head,node[01-08],rack[1-2]n[1,3]}.
   *
   * @throws IllegalArgumentException with the cause in the user's terms
   */
  public static List<String> expand(String list, int limit) {
    List<String> names = new ArrayList<>();
    for (String pattern : split(list)) {
      names.addAll(expandOne(pattern, limit));
      requireWithin(names.size(), limit);
    }
    return names;
  }

  /** Splits at the commas that are outside brackets, and drops empty entries. */
  public static List<String> split(String list) {
    List<String> entries = new ArrayList<>();
    boolean inside = false;
    int start = 0;
    for (int at = 0; at <= list.length(); at++) {
      char next = at < list.length() ? list.charAt(at) : ',';
      if (next == '[' || next == ']') inside = next == '[';
      if (next == ',' && (!inside || at == list.length())) {
        String entry = list.substring(start, at).strip();
        if (!entry.isEmpty()) entries.add(entry);
        start = at + 1;
      }
    }
    return entries;
  }

  private static List<String> expandOne(String pattern, int limit) {
    List<String> names = List.of("");
    int at = 0;
    while (at < pattern.length()) {
      int open = pattern.indexOf('[', at);
      int close = pattern.indexOf(']', at);
      if ((open < 0) != (close < 0) || close < open) {
        throw new IllegalArgumentException("its brackets do not pair up");
      }
      String text = pattern.substring(at, open < 0 ? pattern.length() : open);
      List<String> numbers =
          open < 0 ? List.of("") : numbers(pattern.substring(open + 1, close), limit);
      requireWithin((long) names.size() * numbers.size(), limit);
      names = names.stream().flatMap(name -> numbers.stream().map(n -> name + text + n)).toList();
      at = open < 0 ? pattern.length() : close + 1;
    }
    return names;
  }

  private static List<String> numbers(String spans, int limit) {
    List<String> numbers = new ArrayList<>();
    for (String span : spans.split(",", -1)) {
      Matcher ends = SPAN.matcher(span.strip());
      if (!ends.matches()) {
        throw new IllegalArgumentException("[" + spans + "] is not a range such as [1-4,7]");
      }
      int first = Integer.parseInt(ends.group(1));
      int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
      if (last < first) throw new IllegalArgumentException("[" + span + "] runs backwards");
      requireWithin(numbers.size() + (last - first + 1L), limit);
      for (int n = first; n <= last; n++) numbers.add(pad(n, ends.group(1).length()));
    }
    return numbers;
  }

  private static void requireWithin(long count, int limit) {
    if (count > limit) throw new IllegalArgumentException("it names more than " + limit + " hosts");
  }

  private static Family paddedFamily(Matcher name) {
    return new Family(name.group(1), name.group(2).length(), name.group(3));
  }

  private static String spans(SortedSet<Integer> sorted, int width) {
    List<Integer> numbers = List.copyOf(sorted);
    StringJoiner spans = new StringJoiner(",");
    int first = 0;
    for (int at = 0; at < numbers.size(); at++) {
      if (at + 1 < numbers.size() && numbers.get(at + 1) == numbers.get(at) + 1) continue;
      String end = pad(numbers.get(at), width);
      spans.add(first == at ? end : pad(numbers.get(first), width) + "-" + end);
      first = at + 1;
    }
    return spans.toString();
  }

  private static String pad(int number, int width) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }
}
