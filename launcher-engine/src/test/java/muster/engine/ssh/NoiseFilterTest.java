package muster.engine.ssh;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class NoiseFilterTest {
  private static final String MARKER = "muster-1f\n";

  @Property(seed = "1", tries = 200)
  void exactlyWhatFollowsTheMarkerPassesHoweverItIsCut(
      @ForAll @Size(max = 5000) byte[] noise,
      @ForAll byte[] output,
      @ForAll @IntRange(min = 1, max = 40) int packetBytes)
      throws IOException {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    sent.write(noise);
    sent.write(("muster-" + MARKER).getBytes(US_ASCII));
    sent.write(output);
    byte[] bytes = sent.toByteArray();

    Pipe passed = new Pipe(bytes.length);
    try (OutputStream filter = new NoiseFilter(MARKER, passed.sink(), passed.sink(), () -> {})) {
      for (int at = 0; at < bytes.length; at += packetBytes) {
        filter.write(bytes, at, Math.min(packetBytes, bytes.length - at));
      }
    }
    assertThat(passed.readAllBytes()).isEqualTo(output);
  }
}
