package muster.runtime;

import static muster.runtime.CommunicatorsTest.all;
import static muster.runtime.CommunicatorsTest.receive;
import static muster.runtime.CommunicatorsTest.send;
import static muster.runtime.CommunicatorsTest.sum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import muster.runtime.comm.Bridge;
import muster.runtime.comm.Communicator;
import muster.runtime.data.ElementType;
import org.junit.jupiter.api.Test;

/** Separate jobs, each of threads, that meet at a port. */
class WorldsTest {
  private static final Map<String, String> LOOPBACK = Map.of("btl_tcp_if_include", "lo");
  private static final String PREFIX = "muster:";

  private final CompletableFuture<String> port = new CompletableFuture<>();

  private static CompletableFuture<Void> job(int size, ThreadJob.RankProgram program) {
    return CompletableFuture.runAsync(
        () -> ThreadJob.runRanks(size, LOOPBACK, false, program), task -> new Thread(task).start());
  }

  private Communicator accept(Rank rank) {
    if (rank.world().rank() == 0 && !port.isDone()) port.complete(rank.ports().open());
    return rank.ports().accept(rank.world(), 0, port.join());
  }

  private Communicator connect(Rank rank) {
    return rank.ports().connect(rank.world(), rank.world().size() - 1, port.join() + "\r\n");
  }

  @Test
  void twoJobsConnectMergeAndPartAgainAndAgain() {
    CompletableFuture.allOf(
            job(2, rank -> meetThrice(rank, true)), job(3, rank -> meetThrice(rank, false)))
        .join();
  }

  private void meetThrice(Rank rank, boolean serves) {
    int own = rank.world().rank() + (serves ? 0 : 10);
    for (int round = 0; round < 3; round++) {
      Communicator inter = serves ? accept(rank) : connect(rank);
      Communicator merged = inter.construction().merge(serves);
      assertThat(all(merged, own)).containsExactly(10, 11, 12, 0, 1);
      byte[] large = new byte[6 << 20];
      if (own == 1) {
        Arrays.fill(large, (byte) 7);
        inter.messages().send(large, large.length, ElementType.BYTE, 2, 0, false);
      } else if (own == 12) {
        inter.messages().receive(large, large.length, ElementType.BYTE, 1, 0);
        assertThat(large[large.length - 1]).isEqualTo((byte) 7);
      }
      inter.disconnect();
      assertThat(sum(merged, own)).isEqualTo(34);
      merged.disconnect();
    }
  }

  @Test
  void twoClientsOfOneServerAreIntroducedToEachOther() {
    ThreadJob.RankProgram client =
        rank -> {
          Communicator inter = connect(rank);
          boolean first = receive(inter, 0) == 0;
          Communicator merged = inter.construction().merge(true);
          // The first client joins the server's side, and so meets the second.
          Communicator three =
              (first
                      ? new Bridge(merged, 0, Bridge.over(null, 0, 0))
                      : new Bridge(rank.world(), 0, Bridge.over(merged, 0, 0)))
                  .build();
          if (first) {
            send(three, 42, 0);
          } else {
            assertThat(receive(three, 1)).isEqualTo(42);
          }
        };
    CompletableFuture<Void> server =
        job(
            1,
            rank -> {
              Communicator[] merged = new Communicator[2];
              for (int i = 0; i < 2; i++) {
                Communicator inter = accept(rank);
                send(inter, i, 0);
                merged[i] = inter.construction().merge(false);
              }
              new Bridge(merged[0], 0, Bridge.over(merged[1], 1, 0)).build();
            });
    CompletableFuture.allOf(server, job(1, client), job(1, client)).join();
  }

  @Test
  void aJobThatFinalizesFirstLosesNothingThatItSent() {
    CompletableFuture<Void> sent = new CompletableFuture<>();
    CompletableFuture<Void> client =
        job(
            1,
            rank -> {
              Communicator inter = connect(rank);
              for (int i = 0; i < 2000; i++) send(inter, i, 0);
              inter
                  .messages()
                  .sendLater(new int[1 << 20], 1 << 20, ElementType.INT, 0, 1, false)
                  .abandon();
              sent.complete(null);
            });
    job(
            1,
            rank -> {
              Communicator inter = accept(rank);
              sent.join();
              for (int i = 0; i < 2000; i++) assertThat(receive(inter, 0)).isEqualTo(i);
              assertThat(
                      inter
                          .messages()
                          .receive(new int[1 << 20], 1 << 20, ElementType.INT, 0, 1)
                          .bytes())
                  .isEqualTo(4 << 20);
              while (!client.isDone()) rank.poll();
              assertThatThrownBy(() -> receive(inter, 0))
                  .hasMessageContaining("has finalized or disconnected");
            })
        .join();
    client.join();
  }

  @Test
  void onlyACallerWithTheKeyIsAcceptedAndFailuresReachEveryRank() {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    CompletableFuture<Void> server =
        job(
            1,
            rank -> {
              assertThat(accept(rank).remoteGroup().size()).isEqualTo(2);
              rank.ports().close(port.join());
              closed.complete(null);
              assertThatThrownBy(() -> accept(rank)).hasMessage("this rank has no such port open");
            });
    job(
            2,
            rank -> {
              Communicator world = rank.world();
              byte[] name = Base64.getUrlDecoder().decode(port.join().substring(PREFIX.length()));
              // After the host and the machine come the key, and then a card with the port's
              // number.
              int keyAt = 2 + "here".getBytes(StandardCharsets.UTF_8).length + 8 + 2;
              int number = ByteBuffer.wrap(name).getInt(keyAt + 24 + 2 + 12);
              name[keyAt] = (byte) (name[keyAt] == 'a' ? 'b' : 'a');
              String forged = PREFIX + Base64.getUrlEncoder().encodeToString(name);
              try (Socket _ = new Socket(InetAddress.getLoopbackAddress(), number)) {
                assertThatThrownBy(() -> rank.ports().connect(world, 0, forged))
                    .isInstanceOfSatisfying(
                        MpiError.class, e -> assertThat(e.kind()).isEqualTo(MpiError.Kind.PORT));
                assertThatThrownBy(
                        () -> rank.ports().connect(world, 0, port.join().substring(0, 40)))
                    .hasMessageContaining("not a whole name");
                connect(rank);
              }
              closed.join();
              assertThatThrownBy(() -> connect(rank)).hasMessageContaining("refused");
            })
        .join();
    server.join();
  }
}
