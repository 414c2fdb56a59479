package muster.engine.fold;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the ranks' errors by shape. Any thread may use it. */
public final class ErrorFolder {
  private static final int MAX_SHAPES = 200;
  private static final long MAX_CHARS = 32 << 20;

  private final List<String> hostOfRank;
  private final Map<String, Group> groups = new LinkedHashMap<>();
  private @Nullable Shapes shapes;
  private long chars;

  public ErrorFolder(List<String> hostOfRank) {
    this.hostOfRank = hostOfRank;
  }

  /** Adds an error that ended a rank. A rank has one at most, so there is always room. */
  public synchronized void add(String id, int rank, String text, String fix, boolean knockOn) {
    groups.computeIfAbsent(key(id, text), _ -> new Group(id, text, fix, knockOn)).add(rank, text);
  }

  /** Adds a trace that a rank printed, unless there are too many different ones to keep. */
  public synchronized boolean offerPrinted(int rank, String trace) {
    String key = key(FoldedError.PRINTED, trace);
    if (chars > MAX_CHARS || (groups.size() >= MAX_SHAPES && !groups.containsKey(key))) {
      return false;
    }
    groups
        .computeIfAbsent(key, _ -> new Group(FoldedError.PRINTED, trace, "", false))
        .add(rank, trace);
    return true;
  }

  /** In the order of their first appearance, so an error keeps its index. */
  public synchronized List<FoldedError> errors() {
    return groups.values().stream().map(Group::snapshot).toList();
  }

  private String key(String id, String text) {
    // Made late: most runs have no error, and would only pay for its patterns.
    if (shapes == null) shapes = new Shapes(hostOfRank);
    return id + "\n" + shapes.of(text);
  }

  private final class Group {
    private final String id;
    private final String text;
    private final String fix;
    private final boolean knockOn;
    private final SortedMap<Integer, String> variants = new TreeMap<>();
    private long count;
    private @Nullable FoldedError snapshot;

    Group(String id, String text, String fix, boolean knockOn) {
      this.id = id;
      this.text = text;
      this.fix = fix;
      this.knockOn = knockOn;
      chars += text.length();
    }

    void add(int rank, String variant) {
      boolean same = variant.equals(text);
      if (variants.putIfAbsent(rank, same ? text : variant) == null && !same) {
        chars += variant.length();
      }
      count++;
      snapshot = null;
    }

    FoldedError snapshot() {
      if (snapshot == null) {
        List<String> hosts = variants.keySet().stream().map(hostOfRank::get).distinct().toList();
        var copy = Collections.unmodifiableSortedMap(new TreeMap<>(variants));
        snapshot = new FoldedError(id, text, fix, hosts, count, copy, knockOn);
      }
      return snapshot;
    }
  }
}
