package muster.runtime.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.transport.Cidr;
import muster.transport.tcp.PortRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallerTest {
  @ParameterizedTest
  @CsvSource({"7, ours, CONNECTED", "8, ours, WRONG_PEER", "7, theirs, WRONG_PEER"})
  void onlyTheWantedHostOfTheSameJobCounts(int peer, String secret, Reach expected)
      throws IOException {
    Callee callee =
        new Callee(new Opening(7, "ours", Map.of(), false, List.of()), new PortRange(0, 1));
    try {
      int loopback = Cidr.LOOPBACK.address();
      Call call = new Call(0, peer, loopback, loopback, callee.port(), 10_000, false);
      assertThat(new Caller(call, secret, new HashMap<>()).call().reach()).isEqualTo(expected);
    } finally {
      callee.close();
    }
  }

  @Test
  @Timeout(9)
  void silenceForAHostThatAnswersElsewhereIsAStrangerWithoutTheLongWait() throws IOException {
    try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
      int loopback = Cidr.LOOPBACK.address();
      Call call = new Call(0, 7, loopback, loopback, mute.getLocalPort(), 300, false);
      Map<Integer, Long> lastHeard = new HashMap<>(Map.of(7, System.nanoTime()));
      assertThat(new Caller(call, "ours", lastHeard).call().reach()).isEqualTo(Reach.WRONG_PEER);
    }
  }
}
