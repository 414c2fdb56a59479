package muster.engine.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RateTest {
  @ParameterizedTest
  @CsvSource({
    "qdr, QDR, QDR (40 Gb/s)", "4xFDR10, FDR10, FDR10 (40 Gb/s)", "2X HDR, 2xHDR, 2xHDR (100 Gb/s)",
    "10GbE, 10G, 10 Gb/s", "2500 Mb/s, 2.5G, 2.5 Gb/s", "100M, 100M, 100 Mb/s"
  })
  void aRateHasOneNameHoweverItIsTyped(String typed, String name, String label) {
    assertThat(Rate.of(typed).name()).isEqualTo(name);
    assertThat(Rate.of(typed).label()).isEqualTo(label);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "10", "0G", "ZDR", "3xQDR", "-1G"})
  void whatIsNoRateIsRefused(String typed) {
    assertThat(Rate.parse(typed)).isEmpty();
  }
}
