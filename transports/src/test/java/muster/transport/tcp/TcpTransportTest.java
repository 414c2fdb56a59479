package muster.transport.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import muster.transport.TestCluster;
import muster.transport.TransportException;
import org.junit.jupiter.api.Test;

class TcpTransportTest {
  private static final Map<String, String> TCP = Map.of("btl", "self,tcp");
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final MemorySegment PAYLOAD = MemorySegment.ofArray(new byte[] {7});

  @Test
  void aListenerWithAnotherSecretIsNotTrusted() {
    try (TestCluster cluster = new TestCluster(List.of("ours", "theirs"), TCP)) {
      assertThatThrownBy(() -> cluster.send(cluster.network(0).link(1), 0, 0, PAYLOAD))
          .isInstanceOf(TransportException.class)
          .hasMessage(
              "here cannot connect to here at 127.0.0.1 (lo): what answered is not a rank of this job");
      assertThat(cluster.receivedBy(1)).isEmpty();
    }
  }

  @Test
  void strangersAreDroppedAndTheJobGoesOn() throws IOException {
    try (TestCluster cluster = new TestCluster(2, TCP);
        Socket silent = new Socket(LOOPBACK, cluster.card(0).port());
        Socket rubbish = new Socket(LOOPBACK, cluster.card(0).port());
        Socket impostor = new Socket(LOOPBACK, cluster.card(0).port())) {
      rubbish.getOutputStream().write(new byte[36]);
      assertThat(rubbish.getInputStream().read()).isEqualTo(-1);

      impostor
          .getOutputStream()
          .write(ByteBuffer.allocate(36).putInt(0x4d555354).putLong(1).putLong(0).array());
      byte[] challenge = impostor.getInputStream().readNBytes(16 + Proofs.BYTES);
      // The listener's own proof, sent back to it, proves nothing.
      impostor.getOutputStream().write(challenge, 16, Proofs.BYTES);
      assertThat(impostor.getInputStream().read()).isEqualTo(-1);

      cluster.send(cluster.network(1).link(0), 0, 0, PAYLOAD);
      cluster.stepUntil(() -> !cluster.receivedBy(0).isEmpty());
      assertThat(cluster.receivedBy(0).getFirst().payload()).containsExactly(7);
      assertThat(silent.getInputStream().available()).isZero();
    }
  }

  @Test
  void aPeerThatVanishesIsReported() {
    try (TestCluster cluster = new TestCluster(2, TCP)) {
      cluster.send(cluster.network(0).link(1), 0, 0, PAYLOAD);
      cluster.stepUntil(() -> !cluster.receivedBy(1).isEmpty());
      cluster.dropLast();
      assertThatThrownBy(() -> cluster.stepUntil(() -> false))
          .hasMessage("lost rank 1 on here: the connection has ended");
    }
  }

  @Test
  void aRangeWithNoFreePortIsNamed() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, LOOPBACK)) {
      String port = String.valueOf(taken.getLocalPort());
      var parameters =
          Map.of("btl", "tcp", "btl_tcp_port_min_v4", port, "btl_tcp_port_range_v4", "1");
      assertThatThrownBy(() -> new TestCluster(2, parameters).close())
          .cause()
          .hasMessageStartingWith("cannot listen on any port from " + port + " to " + port);
    }
  }
}
