package mpi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** Run by {@link OneRankTest}, since a JVM can call MPI.Init only once. */
abstract class MessageCases {
  private static final Intracomm WORLD = MPI.COMM_WORLD;

  @Test
  void persistentRequestsRunAgainWithFreshData() throws MPIException {
    int[] out = new int[1];
    int[] in = new int[1];
    Prequest[] both = {
      WORLD.recvInit(in, 1, MPI.INT, 0, 3), WORLD.sSendInit(out, 1, MPI.INT, 0, 3)
    };
    assertThat(Request.waitAny(both)).isEqualTo(MPI.UNDEFINED);
    both[0].start();
    assertThatThrownBy(both[0]::start).hasMessageStartingWith("start: the request is still active");
    both[0].cancel();
    assertThat(both[0].waitStatus().isCancelled()).isTrue();
    for (out[0] = 1; out[0] < 4; out[0]++) {
      Prequest.startAll(both);
      Status status = Request.waitAllStatus(both)[0];
      assertThat(in).isEqualTo(out);
      assertThat(status.isCancelled()).isFalse();
    }
    assertThat(both[0].waitStatus().getTag()).isEqualTo(MPI.ANY_TAG);
    assertThat(both[0].isNull()).isFalse();
    both[0].free();
    assertThat(both[0].isNull()).isTrue();
  }

  @Test
  void aBufferedSendNeedsRoomAndFreesItsBufferAtOnce() throws MPIException {
    int[] data = new int[2000];
    assertThatThrownBy(() -> WORLD.bSend(data, 2000, MPI.INT, 0, 0))
        .hasMessage("bSend: the message needs 8000 bytes, but no buffer is attached");
    byte[] room = new byte[8000 + MPI.BSEND_OVERHEAD];
    MPI.attachBuffer(room);
    for (int i = 1; i < 4; i++) {
      data[1999] = i;
      assertThat(WORLD.ibSend(data, 2000, MPI.INT, 0, 0).test()).isTrue();
      data[1999] = 0;
      WORLD.recv(data, 2000, MPI.INT, 0, 0);
      assertThat(data).endsWith(i);
    }
    assertThat(MPI.detachBuffer()).isSameAs(room);
    assertThat(MPI.detachBuffer()).isNull();
  }

  @Test
  void aMatchedProbeHidesItsMessageFromAllOthers() throws MPIException {
    Message message = new Message();
    assertThat(message.imProbe(0, 1, WORLD)).isNull();
    WORLD.send(new int[] {1, 1}, 2, MPI.INT, 0, 1);
    WORLD.send(new int[] {2}, 1, MPI.INT, 0, 1);
    assertThat(message.mProbe(MPI.ANY_SOURCE, 1, WORLD).getCount(MPI.INT)).isEqualTo(2);
    int[] got = new int[2];
    WORLD.recv(got, 2, MPI.INT, 0, 1);
    assertThat(got).containsExactly(2, 0);
    assertThatThrownBy(() -> message.mRecv(got, 3, MPI.INT)).hasMessageStartingWith("mRecv: ");
    assertThat(message.mRecv(got, 2, MPI.INT).getTag()).isOne();
    assertThat(got).containsExactly(1, 1);
    assertThat(message.isNull()).isTrue();
    message.mProbe(MPI.PROC_NULL, 0, WORLD);
    assertThat(message.isNoProc()).isTrue();
    assertThat(message.mRecv(got, 2, MPI.INT).getSource()).isEqualTo(MPI.PROC_NULL);
  }

  @Test
  void anotherThreadMayFillAConfinedSegmentButNoneAClosedOne() throws Exception {
    MemorySegment memory;
    try (Arena arena = Arena.ofConfined()) {
      memory = arena.allocate(JAVA_INT, 2);
      Request receive = WORLD.iRecv(memory, 2, MPI.INT, 0, 0);
      FutureTask<Request> send =
          new FutureTask<>(() -> WORLD.iSend(new int[] {4, 5}, 2, MPI.INT, 0, 0));
      Thread.startVirtualThread(send);
      receive.waitFor();
      send.get().waitFor();
      assertThat(memory.toArray(JAVA_INT)).containsExactly(4, 5);
    }
    assertThatThrownBy(() -> WORLD.send(memory, 1, MPI.INT, 0, 0))
        .hasMessage("send: the buffer's arena has been closed");
  }

  @Test
  void aCancelFromAnotherThreadEndsAWait() throws Exception {
    Request receive = WORLD.iRecv(new int[1], 1, MPI.INT, 0, 0);
    FutureTask<Status> wait = new FutureTask<>(receive::waitStatus);
    Thread.startVirtualThread(wait);
    receive.cancel();
    assertThat(wait.get().isCancelled()).isTrue();
  }
}
