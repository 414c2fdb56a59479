package muster.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import muster.runtime.comm.Communicator;
import muster.runtime.comm.Parcels;
import muster.runtime.comm.Pending;
import muster.runtime.message.SendMode;
import org.junit.jupiter.api.Test;

class ParcelsTest {
  private static final byte[] SHORT = {1, 2, 3};
  private static final byte[] LONG = new byte[300_000];

  static {
    new Random(1).nextBytes(LONG);
  }

  private static void run(ThreadJob.Program sender, ThreadJob.Program receiver) {
    ThreadJob.run(2, Map.of(), world -> (world.rank() == 0 ? sender : receiver).run(world));
  }

  private static byte[] receive(Communicator world) {
    Parcels.Incoming parcel = world.parcels().receive(1, 0, 0);
    parcel.await().checked();
    return parcel.content();
  }

  @Test
  void nothingOfARefusedBufferedSendArrives() {
    run(
        world -> {
          world.messages().bufferedSends().attach(new Object(), LONG.length - 10_000);
          assertThatThrownBy(() -> world.parcels().send(LONG, 1, 1, 0, SendMode.BUFFERED))
              .hasMessageContaining("attached buffer");
          world.parcels().send(SHORT, 1, 1, 0, SendMode.STANDARD).await();
        },
        world -> assertThat(receive(world)).isEqualTo(SHORT));
  }

  @Test
  void aBufferedSendWaitsForNoReceiveAndLeavesTheBufferFree() {
    run(
        world -> {
          world.messages().bufferedSends().attach(new Object(), LONG.length + 100);
          assertThatThrownBy(() -> world.parcels().send(LONG, 1, 1, -5, SendMode.BUFFERED))
              .hasMessageContaining("tag");
          world.parcels().send(LONG, 1, 1, 0, SendMode.BUFFERED).await();
          world.movements().barrier();
          world.messages().bufferedSends().detach();
        },
        world -> {
          world.movements().barrier();
          assertThat(receive(world)).isEqualTo(LONG);
        });
  }

  @Test
  void aLongSendWhoseHeadHasNotLeftCanBeCancelled() {
    run(
        world -> {
          Pending send = world.parcels().send(LONG, 1, 1, 0, SendMode.SYNCHRONOUS);
          send.cancel();
          assertThat(send.await().isCancelled()).isTrue();
          world.movements().barrier();
          world.parcels().send(SHORT, 1, 1, 0, SendMode.STANDARD).await();
        },
        world -> {
          world.movements().barrier();
          assertThat(receive(world)).isEqualTo(SHORT);
        });
  }

  @Test
  void aSendCancelledTooLateWaitsForNoReceiveAndStillArrives() {
    run(
        world -> {
          Pending send = world.parcels().send(LONG, 1, 1, 0, SendMode.STANDARD);
          send.cancel();
          assertThat(send.await().isCancelled()).isFalse();
          world.movements().barrier();
        },
        world -> {
          world.movements().barrier();
          assertThat(receive(world)).isEqualTo(LONG);
        });
  }
}
