package muster.engine.fold;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Gathers the ranks' errors by shape. Any thread may use it. */
public final class ErrorFolder {
  private static final int MAX_SHAPES = 200;
  private static final long MAX_CHARS = 32 << 20;

  /** In these a number is what the error is: a status, or part of a class's name. */
  private static final Set<String> EXACT = Set.of("exit", "signal", "missing-class");

  private final List<String> hostOfRank;
  private final Map<String, Group> groups = new LinkedHashMap<>();
  private final BiConsumer<Integer, String> newTraces;
  private @Nullable Shapes shapes;
  private long chars;

  public ErrorFolder(List<String> hostOfRank) {
    this(hostOfRank, (_, _) -> {});
  }

  /** {@code newTraces} hears of each rank's first printed trace of each shape. */
  public ErrorFolder(List<String> hostOfRank, BiConsumer<Integer, String> newTraces) {
    this.hostOfRank = hostOfRank;
    this.newTraces = newTraces;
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
    Group group =
        groups.computeIfAbsent(key, _ -> new Group(FoldedError.PRINTED, trace, "", false));
    if (!group.variants.containsKey(rank)) newTraces.accept(rank, trace);
    group.add(rank, trace);
    return true;
  }

  /** Errors of this kind are no longer knock-ons. */
  public synchronized void blame(String id) {
    for (Group group : groups.values()) {
      if (!group.id.equals(id)) continue;
      group.knockOn = false;
      group.snapshot = null;
    }
  }

  /** How often each printed trace came, in the order of their first appearance. */
  public synchronized List<Long> traceCounts() {
    return printed().stream().map(group -> group.count).toList();
  }

  /** Restores what {@link #traceCounts} gave. */
  public synchronized void recount(List<Long> counts) {
    List<Group> printed = printed();
    for (int i = 0; i < Math.min(counts.size(), printed.size()); i++) {
      printed.get(i).count = counts.get(i);
      printed.get(i).snapshot = null;
    }
  }

  private List<Group> printed() {
    return groups.values().stream().filter(group -> group.id.equals(FoldedError.PRINTED)).toList();
  }

  /** In the order of their first appearance, so an error keeps its index. */
  public synchronized List<FoldedError> errors() {
    return groups.values().stream().map(Group::snapshot).toList();
  }

  private String key(String id, String text) {
    if (EXACT.contains(id)) return id + "\n" + text;
    // Made late: most runs have no error, and would only pay for its patterns.
    if (shapes == null) shapes = new Shapes(hostOfRank);
    return id + "\n" + shapes.of(text);
  }

  private final class Group {
    private final String id;
    private final String text;
    private final String fix;
    private boolean knockOn;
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
