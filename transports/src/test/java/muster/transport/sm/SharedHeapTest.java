package muster.transport.sm;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import muster.libc.Descriptors;
import muster.libc.RawMemory;
import muster.transport.Link;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SharedHeapTest {
  private final Descriptors descriptors = new Descriptors();

  @BeforeAll
  static void open() {
    SharedHeap.open();
  }

  private static long placeOf(ByteBuffer buffer) {
    return SharedHeap.placeOf(MemorySegment.ofBuffer(buffer), 0);
  }

  @Test
  void aNeighbourFindsABufferByItsPlace() {
    ByteBuffer buffer = SharedHeap.allocate(100).putLong(16, 42);
    NeighbourHeap neighbour = new NeighbourHeap(descriptors, descriptors.processId());
    long address = neighbour.addressOf(SharedHeap.placeOf(MemorySegment.ofBuffer(buffer), 16));
    assertThat(RawMemory.get(address)).isEqualTo(42);
    RawMemory.set(address + 8, 43);
    assertThat(buffer.getLong(24)).isEqualTo(43);
    assertThat(buffer.order()).isEqualTo(ByteOrder.nativeOrder());
    neighbour.close();
  }

  @Test
  void otherMemoryHasNoPlace() {
    assertThat(placeOf(ByteBuffer.allocateDirect(8))).isEqualTo(Link.NOWHERE);
    assertThat(placeOf(ByteBuffer.allocate(8))).isEqualTo(Link.NOWHERE);
    assertThat(placeOf(SharedHeap.allocate(0))).isEqualTo(Link.NOWHERE);
  }

  @Test
  void aNeighbourMapsNoOtherFile() {
    int fd = descriptors.createMemoryFile("other", 8192);
    NeighbourHeap neighbour = new NeighbourHeap(descriptors, descriptors.processId());
    assertThat(neighbour.addressOf((long) fd << SharedHeap.OFFSET_BITS | 4096))
        .isEqualTo(Link.NOWHERE);
    descriptors.close(fd);
  }

  @Test
  @Timeout(60)
  void aDroppedBufferComesBackAsZerosWhileAViewKeepsItsOwn() throws InterruptedException {
    LongBuffer view = SharedHeap.allocate(200).slice(8, 8).asLongBuffer().put(0, 7);
    List<Long> places = new ArrayList<>();
    while (true) {
      ByteBuffer buffer = SharedHeap.allocate(200);
      assertThat(buffer).isEqualTo(ByteBuffer.allocate(200));
      MemorySegment.ofBuffer(buffer).fill((byte) -1);
      if (places.contains(placeOf(buffer))) break;
      places.add(placeOf(buffer));
      System.gc();
      Thread.sleep(10);
    }
    assertThat(view.get(0)).isEqualTo(7);
  }

  @Test
  void theLargestCapacityIsAllowed() {
    assumeTrue(
        Runtime.getRuntime().maxMemory() > 3L << 30, "direct memory is limited as the heap is");
    assertThat(SharedHeap.allocate(Integer.MAX_VALUE).capacity()).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void givingBackSparesTheNeighboursAndJoinsTheGaps() {
    long room = 1 << 20;
    Tract tract = new Tract(descriptors, room);
    MemorySegment all = RawMemory.ALL.asSlice(tract.address, tract.bytes);
    MemorySegment ones = MemorySegment.ofArray(new byte[(int) room]).fill((byte) 1);
    List<MemorySegment> held = new ArrayList<>();
    Random random = new Random(1);
    for (int step = 0; step < 3000 || !held.isEmpty(); step++) {
      long length = 64L * random.nextInt(1, 300);
      long start = step < 3000 && random.nextInt(5) < 3 ? tract.take(length) : Tract.FULL;
      if (start != Tract.FULL) {
        held.add(all.asSlice(start, length).fill((byte) 1));
      } else if (!held.isEmpty()) {
        MemorySegment part = held.remove(random.nextInt(held.size()));
        assertThat(part.mismatch(ones)).isEqualTo(part.byteSize());
        part.fill((byte) 2);
        tract.giveBack(part.address() - tract.address, part.byteSize());
      }
    }
    assertThat(RawMemory.get(tract.address)).isEqualTo(Tract.MARK);
    assertThat(all.asSlice(Tract.PAGE_BYTES).toArray(JAVA_BYTE))
        .as("every page has gone back to the system")
        .isEqualTo(new byte[(int) room]);
    assertThat(tract.take(room)).isEqualTo(Tract.PAGE_BYTES);
    descriptors.unmap(tract.address, tract.bytes);
    descriptors.close(tract.fd);
  }
}
