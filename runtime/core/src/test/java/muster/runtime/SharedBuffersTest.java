package muster.runtime;

import static muster.runtime.data.TypeMap.BYTE;
import static muster.runtime.message.SendMode.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Pending;
import muster.runtime.comm.Receipt;
import muster.runtime.data.Buffers;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.TypeMap;
import muster.runtime.data.TypeMaps;
import muster.runtime.window.Access;
import muster.runtime.window.Window;
import org.junit.jupiter.api.Test;

/** Messages and windows that a neighbour copies to or from directly. */
class SharedBuffersTest {
  private static final TypeMap EVERY_OTHER_BYTE = TypeMaps.resized(BYTE, 0, 2);

  private static void run(ThreadJob.Program program) {
    ThreadJob.run(2, Map.of("btl", "sm"), program);
  }

  private record End(boolean shared, int stride, int at, int count) {
    static End random(Random random, int count) {
      return new End(random.nextInt(3) > 0, random.nextInt(3) / 2 + 1, random.nextInt(70), count);
    }

    ByteBuffer buffer() {
      int bytes = at + stride * count + 64;
      return shared ? Buffers.allocate(bytes) : ByteBuffer.allocate(bytes);
    }

    TypeMap type() {
      return stride == 1 ? BYTE : EVERY_OTHER_BYTE;
    }

    ByteBuffer filled(int items, int seed) {
      ByteBuffer buffer = buffer();
      for (int i = 0; i < items; i++) buffer.put(at + stride * i, (byte) ((i + seed) % 251 + 1));
      return buffer;
    }
  }

  @Test
  void anyTwoKindsOfBufferExchangeJustTheBytesThatFit() {
    run(world -> {
      Random random = new Random(3);
      for (int round = 0; round < 400; round++) {
        End from = End.random(random, random.nextInt(8000, 100_000));
        int[] capacities = {0, 100, 129, from.count - 1, from.count, from.count + 99};
        End to = End.random(random, capacities[random.nextInt(capacities.length)]);
        int sender = random.nextInt(2);
        if (world.rank() == sender) {
          ByteBuffer data = from.filled(from.count, round);
          world.messages().send(data, from.at, from.count, from.type(), 1 - sender, 0, STANDARD);
          MemorySegment.ofBuffer(data).fill((byte) 0);
          continue;
        }
        ByteBuffer data = to.buffer();
        Receipt got =
            world.messages().receiveLater(data, to.at, to.count, to.type(), sender, 0).await();
        int fits = Math.min(from.count, to.count);
        assertThat(got.bytes()).isEqualTo(fits);
        assertThat(data.mismatch(to.filled(fits, round))).as("%s to %s", from, to).isEqualTo(-1);
      }
    });
  }

  @Test
  void aSendIsEitherCancelledOrReceived() {
    int bytes = 50_000;
    run(world -> {
      ByteBuffer data = Buffers.allocate(bytes);
      for (int round = 1; round <= 300; round++) {
        int[] cancelled = {0};
        Pending pending = null;
        if (world.rank() == 0) {
          data.putInt(0, round).putInt(bytes - 4, round);
          Pending send = world.messages().sendLater(data, 0, bytes, BYTE, 1, 0, STANDARD);
          send.cancel();
          cancelled[0] = send.await().isCancelled() ? 1 : 0;
        } else if (round % 3 > 0) {
          pending = world.messages().receiveLater(data, 0, bytes, BYTE, 0, 0);
        }
        world.movements().broadcast(cancelled, 1, TypeMap.INT, 0);
        if (pending != null) {
          if (cancelled[0] == 1) pending.cancel();
          assertThat(pending.await().isCancelled()).isEqualTo(cancelled[0] == 1);
          assertThat(data.getInt(0) == round).isEqualTo(cancelled[0] == 0);
          assertThat(data.getInt(bytes - 4)).isEqualTo(data.getInt(0));
        }
        world.movements().barrier();
      }
    });
  }

  @Test
  void aWindowKeepsItsMemoryThoughItsOwnerHasDroppedIt() {
    run(world -> {
      Window window = windowOfSevens(world);
      if (world.rank() == 0) {
        window = null;
        for (int i = 0; i < 5; i++) {
          System.gc();
          Thread.sleep(20);
        }
      }
      world.movements().barrier();
      if (window == null) return;
      byte[] got = new byte[1];
      window.epochs().lock(0, false, false);
      Access access = window.begin(Access.Kind.GET, BuiltIn.REPLACE).to(0, 50_000, 1, BYTE);
      window.take(access, got, 1, BYTE);
      window.start(access);
      window.epochs().unlock(0);
      assertThat(got).containsExactly(7);
    });
  }

  private static Window windowOfSevens(Communicator world) {
    ByteBuffer memory = Buffers.allocate(100_000);
    MemorySegment.ofBuffer(memory).fill((byte) 7);
    return Window.create(world, memory, memory.capacity(), 1);
  }
}
