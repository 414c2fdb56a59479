package muster.transport.verbs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import muster.libc.verbs.Device.Limits;
import muster.libc.verbs.Device.PortState;
import muster.libc.verbs.QueuePair;
import muster.transport.param.Parameters;
import muster.transport.path.Gid;
import muster.transport.path.Route.PortPair;
import muster.transport.path.VerbsPort;
import org.junit.jupiter.api.Test;

class TermsTest {
  private static final long GIB = 1 << 30;

  private static Terms card(int mtu, int inline, int readsServed, int readsIssued, int peers) {
    Limits limits = new Limits(GIB, 16_351, 65_535, readsServed, readsIssued, 16_383);
    return Terms.of(limits, new PortState(true, mtu, GIB, false), inline, 128, peers);
  }

  private static PortPair ports(boolean roce) {
    return new PortPair(
        new VerbsPort("a", 1, roce, "", 0, 4, List.of(new Gid(3, 10, 11, roce, null)), null),
        new VerbsPort("b", 2, roce, "", 0, 9, List.of(new Gid(5, 20, 21, roce, null)), null));
  }

  @Test
  void unlikeCardsAgreeOnTheLesserOfEach() {
    Terms old = card(4, 28, 2, 128, 1);
    Terms recent =
        Terms.readFrom(
            card(5, 256, 16, 16, 1).writeTo(ByteBuffer.allocate(Terms.ENCODED_BYTES)).flip());
    assertThat(old.agreeWith(recent))
        .isEqualTo(recent.agreeWith(old))
        .extracting(Terms::mtu, Terms::inlineBytes, Terms::readDepth)
        .containsExactly(4, 28, 2);
  }

  @Test
  void nothingIsAssumedThatACardDidNotReport() {
    assertThat(card(5, 256, 16, 16, 1).agreeWith(card(5, 0, 16, 0, 1)))
        .extracting(Terms::inlineBytes, Terms::readDepth)
        .containsExactly(0, 0);
    assertThat(Adapter.suits(new Limits(GIB, 16_351, 65_535, 16, 16, 0))).isFalse();
  }

  @Test
  void peersShareTheReceiveBuffers() {
    assertThat(List.of(1, 8, 10_000))
        .map(peers -> card(5, 0, 1, 1, peers).window())
        .containsExactly(32, 8, 2);
  }

  @Test
  void infiniBandGoesByLidAndRoceByGid() {
    Parameters parameters = Parameters.of(Map.of("btl_openib_ib_service_level", "6"));
    Terms terms = card(4, 0, 1, 1, 1);
    assertThat(terms.pathTo(77, ports(false), parameters))
        .isEqualTo(new QueuePair.Path(77, 9, 20, 21, -1, 6, 4, 1, 18));
    assertThat(terms.pathTo(77, ports(true), parameters).sourceGidIndex()).isEqualTo(3);
    Terms virtualFunction = new Terms(4, 0, 1, 1, 2, true);
    assertThat(
            terms.agreeWith(virtualFunction).pathTo(77, ports(false), parameters).sourceGidIndex())
        .isEqualTo(3);
  }
}
