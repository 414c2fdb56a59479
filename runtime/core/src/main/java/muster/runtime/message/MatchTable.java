package muster.runtime.message;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * First-in, first-out queues keyed by context, source and tag. The owners bring their own entries,
 * so nothing is allocated, and every operation takes constant time however many are waiting.
 */
final class MatchTable<T> {
  /** A link in a bucket's circular list. */
  static final class Entry<T> {
    final T owner;
    private int context;
    private int source;
    private int tag;
    private boolean linked;
    private Entry<T> previous = this;
    private Entry<T> next = this;

    Entry(T owner) {
      this.owner = owner;
    }

    boolean isLinked() {
      return linked;
    }

    int source() {
      return source;
    }

    int tag() {
      return tag;
    }
  }

  private @Nullable Entry<T>[] buckets = newBuckets(256);
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(Entry<T> entry, int context, int source, int tag) {
    if (size++ == buckets.length) grow();
    entry.context = context;
    entry.source = source;
    entry.tag = tag;
    entry.linked = true;
    append(entry);
  }

  /** The oldest owner with exactly this key. */
  @Nullable T first(int context, int source, int tag) {
    Entry<T> head = buckets[bucket(context, source, tag)];
    if (head == null) return null;
    Entry<T> entry = head;
    do {
      if (entry.tag == tag && entry.source == source && entry.context == context) {
        return entry.owner;
      }
      entry = entry.next;
    } while (entry != head);
    return null;
  }

  /** As {@link #first}, of those that pass a test. */
  @Nullable T firstThat(int context, int source, int tag, Predicate<T> test) {
    Entry<T> head = buckets[bucket(context, source, tag)];
    for (Entry<T> entry = head; entry != null; entry = entry.next == head ? null : entry.next) {
      if (entry.tag == tag
          && entry.source == source
          && entry.context == context
          && test.test(entry.owner)) {
        return entry.owner;
      }
    }
    return null;
  }

  void remove(Entry<T> entry) {
    int bucket = bucket(entry.context, entry.source, entry.tag);
    if (entry.next == entry) {
      buckets[bucket] = null;
    } else {
      if (buckets[bucket] == entry) buckets[bucket] = entry.next;
      entry.previous.next = entry.next;
      entry.next.previous = entry.previous;
      entry.previous = entry;
      entry.next = entry;
    }
    entry.linked = false;
    size--;
  }

  /** Its steps are counted, so it ends even if another thread changes the table meanwhile. */
  Set<T> someOwners(int most, int entriesEach) {
    Set<T> owners = new LinkedHashSet<>();
    int steps = most * entriesEach;
    for (Entry<T> head : buckets) {
      for (Entry<T> entry = head; entry != null && steps-- > 0 && owners.size() < most; ) {
        owners.add(entry.owner);
        entry = entry.next == head ? null : entry.next;
      }
    }
    return owners;
  }

  private void append(Entry<T> entry) {
    int bucket = bucket(entry.context, entry.source, entry.tag);
    Entry<T> head = buckets[bucket];
    if (head == null) {
      buckets[bucket] = entry;
    } else {
      entry.previous = head.previous;
      entry.next = head;
      head.previous.next = entry;
      head.previous = entry;
    }
  }

  private void grow() {
    @Nullable Entry<T>[] old = buckets;
    buckets = newBuckets(2 * old.length);
    for (Entry<T> head : old) {
      if (head == null) continue;
      Entry<T> entry = head;
      do {
        Entry<T> following = entry.next;
        entry.previous = entry;
        entry.next = entry;
        append(entry);
        entry = following;
      } while (entry != head);
    }
  }

  private int bucket(int context, int source, int tag) {
    int hash = tag + source * 0x9e3779b9 + context * 0x85ebca6b;
    return (hash ^ hash >>> 16) & (buckets.length - 1);
  }

  @SuppressWarnings("unchecked")
  private static <T> @Nullable Entry<T>[] newBuckets(int count) {
    return (Entry<T>[]) new Entry<?>[count];
  }
}
