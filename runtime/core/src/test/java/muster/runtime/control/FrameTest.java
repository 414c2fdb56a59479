package muster.runtime.control;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import muster.transport.path.Detours;
import org.junit.jupiter.api.Test;

class FrameTest {
  private static final Abort ABORT = new Abort("abort", 256, "why", "how");

  @Test
  void anAbortArrivesAsItWasSent() throws IOException {
    Frame frame = Frame.read(new ByteArrayInputStream(bytesOf(ABORT.toFrame(7))));
    assertThat(frame.rank()).isEqualTo(7);
    assertThat(Abort.read(frame)).isEqualTo(ABORT);
  }

  @Test
  void anAbortNeverLooksLikeSuccess() {
    assertThat(ABORT.exitStatus()).isEqualTo(1);
    assertThat(new Abort("abort", 300, "", "").exitStatus()).isEqualTo(44);
    assertThat(new Abort("abort", -1, "", "").exitStatus()).isEqualTo(255);
  }

  @Test
  void eachRankReadsItsOwnSetupFromTheCommonPart() {
    List<String> hosts = List.of("b", "a", "b");
    byte[] common = RankSetup.encode(hosts, "secret", Map.of("btl", "tcp"));
    Detours detours = new Detours(List.of(7, Detours.ANY));
    Lineage lineage = new Lineage(16, "port", List.of(1, 2));
    byte[] end = RankSetup.encode(detours, lineage);
    byte[] whole = ByteBuffer.allocate(common.length + end.length).put(common).put(end).array();
    assertThat(RankSetup.read(new Frame(Frame.Kind.SETUP, 2, whole)))
        .isEqualTo(new RankSetup(2, hosts, "secret", Map.of("btl", "tcp"), detours, lineage));
  }

  @Test
  void aFrameCutShortIsTheEndOfTheChannel() throws IOException {
    byte[] bytes = bytesOf(ABORT.toFrame(0));
    assertThatIOException()
        .isThrownBy(() -> Frame.read(new ByteArrayInputStream(bytes, 0, bytes.length - 1)))
        .isInstanceOf(EOFException.class);
  }

  @Test
  void strayTextIsNotTakenForAFrame() {
    byte[] text = "Welcome to the cluster".getBytes(US_ASCII);
    assertThatIOException()
        .isThrownBy(() -> Frame.read(new ByteArrayInputStream(text)))
        .withMessageContaining("something else wrote");
  }

  private static byte[] bytesOf(Frame frame) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    frame.write(out);
    return out.toByteArray();
  }
}
