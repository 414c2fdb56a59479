package muster.engine.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeterTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 32, 1001})
  void everyHostIsMeasuredInAtMostSixRoundsOfDisjointPairs(int count) {
    List<String> hosts = IntStream.range(0, count).mapToObj(at -> "n" + at).toList();
    List<List<List<String>>> rounds = Meter.rounds(hosts);
    assertThat(rounds).hasSizeLessThanOrEqualTo(6);
    for (List<List<String>> round : rounds) {
      assertThat(round.stream().flatMap(List::stream)).doesNotHaveDuplicates();
    }
    assertThat(rounds.stream().flatMap(List::stream)).doesNotHaveDuplicates();
    assertThat(rounds.stream().flatMap(List::stream).map(List::getFirst).distinct()).hasSize(count);
  }

  @Test
  void aHostIsSlowOnlyIfFarBehindInRateOrLatency() {
    List<Measurement> all =
        List.of(
            new Measurement("a", 20, 9400, false),
            new Measurement("b", 90, 7000, false),
            new Measurement("c", 25, 940, false),
            new Measurement("d", 5000, 9000, false));
    assertThat(Meter.judged(all))
        .extracting(Measurement::slow)
        .containsExactly(false, false, true, true);
  }
}
