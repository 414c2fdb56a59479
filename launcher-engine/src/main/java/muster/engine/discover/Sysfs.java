package muster.engine.discover;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import muster.engine.cluster.Rate;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Files under one folder of /sys, from lines such as {@code ./eth0/speed:1000}. */
final class Sysfs {
  private final Map<String, List<String>> files = new TreeMap<>();

  Sysfs(List<String> lines) {
    for (String line : lines) {
      int colon = line.indexOf(':');
      if (colon < 0) continue;
      String path = line.substring(line.startsWith("./") ? 2 : 0, colon);
      files.computeIfAbsent(path, _ -> new ArrayList<>()).add(line.substring(colon + 1).strip());
    }
  }

  Set<String> paths() {
    return files.keySet();
  }

  List<String> lines(String path) {
    return files.getOrDefault(path, List.of());
  }

  /** Empty if the file is. */
  String text(String path) {
    return String.join(" ", lines(path));
  }

  /** A variable in a uevent file; empty if it is not there. */
  String variable(String path, String name) {
    return lines(path).stream()
        .filter(line -> line.startsWith(name + "="))
        .map(line -> line.substring(name.length() + 1))
        .findFirst()
        .orElse("");
  }

  /** A link that is down or virtual may say -1, 65535 or nothing. */
  @Nullable Rate speedOf(String link) {
    int megabits = Words.number(text(link + "/speed"), 1, 10_000_000).orElse(0);
    return megabits == 0 || megabits == 0xffff ? null : Rate.ofMegabits(megabits);
  }
}
