package muster.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import muster.runtime.data.ElementType;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;

/** A random datatype, beside the list of entries by which the standard defines it. */
record ModelType(TypeMap map, List<Entry> entries) {
  private static final int LOWER = -1;
  private static final int UPPER = -2;

  /** A basic element of so many bytes, or the marker of a bound. */
  record Entry(long at, int bytes) {}

  /** Every displacement is a multiple of the unit. */
  static ModelType random(Random random, List<ElementType> elements, int unit, int depth) {
    if (depth == 0) {
      ElementType element = elements.get(random.nextInt(elements.size()));
      return new ModelType(TypeMap.of(element), List.of(new Entry(0, element.bytes())));
    }
    ModelType item = random(random, elements, unit, random.nextInt(depth));
    int blocks = random.nextInt(10) == 0 ? 0 : 1 + random.nextInt(5);
    int[] lengths = random.ints(blocks, 0, random.nextInt(4) == 0 ? 14 : 4).toArray();
    long[] places = random.longs(blocks, -10, 60).map(place -> place * unit).toArray();
    long stride = unit * random.nextLong(-8, 40);
    List<Entry> entries = new ArrayList<>();
    TypeMap map =
        switch (random.nextInt(5)) {
          case 0 -> {
            item.addTo(entries, 0, blocks);
            yield TypeMaps.contiguous(blocks, item.map);
          }
          case 1 -> {
            int length = random.nextInt(1, 11);
            for (int i = 0; i < blocks; i++) item.addTo(entries, i * stride, length);
            yield TypeMaps.vector(blocks, length, stride, item.map);
          }
          case 2 -> {
            for (int i = 0; i < blocks; i++) item.addTo(entries, places[i], lengths[i]);
            yield TypeMaps.indexed(lengths, places, item.map);
          }
          case 3 -> {
            TypeMap[] items = new TypeMap[blocks];
            for (int i = 0; i < blocks; i++) {
              ModelType field = random(random, elements, unit, random.nextInt(depth));
              field.addTo(entries, places[i], lengths[i]);
              items[i] = field.map;
            }
            yield TypeMaps.struct(lengths, places, items);
          }
          default -> {
            long lower = unit * random.nextLong(-3, 3);
            entries.addAll(item.data());
            entries.add(new Entry(lower, LOWER));
            entries.add(new Entry(lower + stride, UPPER));
            yield TypeMaps.resized(item.map, lower, stride);
          }
        };
    return new ModelType(map, entries);
  }

  private void addTo(List<Entry> all, long at, int count) {
    long extent = extent();
    for (int i = 0; i < count; i++) {
      for (Entry entry : entries) all.add(new Entry(at + i * extent + entry.at, entry.bytes));
    }
  }

  List<Entry> data() {
    return entries.stream().filter(entry -> entry.bytes > 0).toList();
  }

  long lowerBound() {
    return entries.stream()
        .filter(entry -> entry.bytes == LOWER)
        .mapToLong(Entry::at)
        .min()
        .orElse(data().stream().mapToLong(Entry::at).min().orElse(0));
  }

  long extent() {
    long end = data().stream().mapToLong(entry -> entry.at + entry.bytes).max().orElse(0);
    int alignment = data().stream().mapToInt(Entry::bytes).max().orElse(1);
    long lower = lowerBound();
    return entries.stream()
        .filter(entry -> entry.bytes == UPPER)
        .mapToLong(entry -> entry.at - lower)
        .max()
        .orElse(Math.ceilDiv(end - lower, alignment) * alignment);
  }

  /** Where each byte of a message of so many items lies. */
  int[] offsets(int count) {
    List<Entry> all = new ArrayList<>();
    addTo(all, 0, count);
    int[] offsets = new int[all.stream().mapToInt(entry -> Math.max(0, entry.bytes)).sum()];
    int next = 0;
    for (Entry entry : all) {
      for (int i = 0; i < entry.bytes; i++) offsets[next++] = (int) entry.at + i;
    }
    return offsets;
  }
}
