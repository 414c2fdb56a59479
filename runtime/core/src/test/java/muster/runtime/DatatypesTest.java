package muster.runtime;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static muster.runtime.data.ElementType.BYTE;
import static muster.runtime.data.ElementType.DOUBLE;
import static muster.runtime.data.ElementType.FLOAT;
import static muster.runtime.data.ElementType.INT;
import static muster.runtime.data.ElementType.LONG;
import static muster.runtime.data.ElementType.SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import muster.runtime.data.ElementType;
import muster.runtime.data.Operands;
import muster.runtime.data.Region;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import org.junit.jupiter.api.Test;

class DatatypesTest {
  private static final List<ElementType> ELEMENTS = List.of(BYTE, SHORT, INT, LONG, FLOAT, DOUBLE);

  @Test
  void randomTypesMeasureAndWalkAsTheirListsOfEntries() {
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      ModelType model = ModelType.random(random, ELEMENTS, Long.BYTES, 3);
      int[] offsets = model.offsets(3);
      for (TypeMap type : List.of(model.map(), TypeMap.decode(model.map().encode()))) {
        assertThat(List.of(3 * type.size(), type.lowerBound(), type.extent()))
            .as("seed %d", seed)
            .containsExactly((long) offsets.length, model.lowerBound(), model.extent());
        if (offsets.length == 0) continue;
        assertThat(type.lowest(3)).isEqualTo(Arrays.stream(offsets).min().orElseThrow());
        assertThat(type.highest(3)).isEqualTo(Arrays.stream(offsets).max().orElseThrow() + 1);
        int skip = random.nextInt(offsets.length);
        int[] walked = new int[random.nextInt(offsets.length - skip + 1)];
        type.walk(
            skip,
            walked.length,
            (offset, position, length) -> {
              for (int i = 0; i < length; i++) walked[(int) position + i] = (int) offset + i;
            });
        assertThat(walked)
            .as("seed %d", seed)
            .isEqualTo(Arrays.copyOfRange(offsets, skip, skip + walked.length));
      }
      checkElementCounts(model, random);
    }
  }

  private static void checkElementCounts(ModelType model, Random random) {
    List<ModelType.Entry> data = model.data();
    if (data.isEmpty()) return;
    int elements = random.nextInt(3 * data.size());
    long bytes = IntStream.range(0, elements).map(i -> data.get(i % data.size()).bytes()).sum();
    assertThat(model.map().elementsIn(bytes)).isEqualTo(elements);
    assertThat(model.map().bytesOfElements(elements)).isEqualTo(bytes);
    boolean nextIsByte = data.get(elements % data.size()).bytes() == 1;
    assertThat(model.map().elementsIn(bytes + 1)).isEqualTo(nextIsByte ? elements + 1 : -1);
  }

  @Test
  void randomTypesPackAndUnpackInEveryKindOfStore() {
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      ElementType held = ELEMENTS.get(seed % ELEMENTS.size());
      List<ElementType> elements = held == BYTE ? ELEMENTS : List.of(held);
      ModelType model = ModelType.random(random, elements, seed % 5 == 0 ? 1 : held.bytes(), 2);
      int count = random.nextInt(4) == 0 ? 140 : random.nextInt(1, 4);
      TypeMap type = model.map();
      if (type.size() == 0 || type.bytes(count) > 100_000) continue;
      // The measures have their own test, and the standard leaves open how odd ones are padded.
      if (type.extent() == model.extent() && seed % 5 != 0 && held != BYTE) {
        checkPacking(random, held, type, count, model.offsets(count));
      } else {
        checkPacking(random, held, type, count, walk(type, count));
      }
    }
  }

  private static int[] walk(TypeMap type, int count) {
    int[] offsets = new int[(int) type.bytes(count)];
    type.walk(
        0,
        offsets.length,
        (offset, position, length) -> {
          for (int i = 0; i < length; i++) offsets[(int) position + i] = (int) offset + i;
        });
    return offsets;
  }

  private static void checkPacking(
      Random random, ElementType held, TypeMap type, int count, int[] offsets) {
    int at = (int) Math.max(0, -type.lowest(count)) + held.bytes();
    byte[] before = new byte[Math.max(at, at + (int) type.highest(count)) + 15 & -Long.BYTES];
    random.nextBytes(before);
    // No byte completes a NaN, which a processor may change as it moves it.
    for (int i = 0; i < before.length; i++) before[i] &= 0x3f;
    MemorySegment content = MemorySegment.ofArray(before);
    try (Arena arena = Arena.ofConfined()) {
      Region region =
          Region.of(
              random.nextBoolean()
                  ? Operands.toArray(content, held)
                  : arena.allocate(before.length).copyFrom(content));
      assertThat(region.checkWrite(at, count, type)).isEqualTo(offsets.length);
      MemorySegment packed =
          random.nextBoolean()
              ? arena.allocate(offsets.length)
              : MemorySegment.ofArray(new byte[offsets.length]);
      int cut = random.nextInt(offsets.length);
      region.pack(at, type, 0, cut, packed, 0);
      region.pack(at, type, cut, offsets.length - cut, packed, cut);
      byte[] expected = new byte[offsets.length];
      for (int i = 0; i < offsets.length; i++) expected[i] = before[at + offsets[i]];
      assertThat(packed.toArray(JAVA_BYTE)).isEqualTo(expected);

      byte[] after = before.clone();
      for (int i = 0; i < offsets.length; i++) {
        after[at + offsets[i]] = (byte) (expected[i] ^ 1);
        packed.set(JAVA_BYTE, i, (byte) (expected[i] ^ 1));
      }
      region.unpack(packed, cut, at, type, cut, offsets.length - cut);
      region.unpack(packed, 0, at, type, 0, cut);
      assertThat(region.memory().toArray(JAVA_BYTE)).isEqualTo(after);
    }
  }

  @Test
  void aTypeIsNoLargerForItsCount() {
    TypeMap column = TypeMaps.vector(Integer.MAX_VALUE, 1, 16, TypeMap.INT);
    TypeMap huge = TypeMaps.vector(1_000_000, 3, 1L << 40, column);
    assertThat(huge.size()).isEqualTo(12_000_000L * Integer.MAX_VALUE);
    assertThat(huge.encode().length).isLessThan(64);
    assertThatThrownBy(() -> TypeMaps.contiguous(Integer.MAX_VALUE, huge))
        .hasMessageContaining("more bytes than a long can count");
  }

  @Test
  void markersSetTheBoundsOfAStruct() {
    TypeMap[] items = {TypeMaps.marker(false), TypeMap.INT, TypeMaps.marker(true)};
    TypeMap type = TypeMaps.struct(new int[] {1, 1, 1}, new long[] {-3, 0, 6}, items);
    TypeMap two = TypeMaps.contiguous(2, type);
    assertThat(List.of(two.lowerBound(), two.extent(), two.trueExtent()))
        .containsExactly(-3L, 18L, 13L);
    assertThat(two.element()).isEqualTo(INT);
  }
}
