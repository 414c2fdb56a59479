package muster.transport.param;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
  @ParameterizedTest
  @CsvSource({"4096, 4096", "2k, 2048", "1M, 1048576", "' 010 ', 10", "'', 65536"})
  void numbersAreDecimalWithAnOptionalUnit(String text, long value) {
    assertThat(Parameters.of(Map.of("btl_vader_eager_limit", text)).number(Catalog.SM_EAGER_LIMIT))
        .isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          btl_tcp_eager_limit | large
          btl_tcp_eager_limit | -1
          btl_tcp_eager_limit | 99999999999999999g
          btl_tcp_port_min_v4 | 70000
          btl                 | self,^tcp
          btl                 | ^tpc
          btl_tcp_if_include  | 10.1.0.0
          btl_tcp_if_include  | 10.1.0.0/255.0.0.0
          btl_tcp_if_include  | 10.1.256.0/24
          btl_tcp_if_exclude  | eth*
          """)
  void aBadValueIsRefusedByName(String name, String text) {
    assertThatThrownBy(
            () -> Parameters.of(Map.of(name, text)).check(Catalog.find(name).orElseThrow()))
        .isInstanceOf(ParameterException.class)
        .hasMessageStartingWith(name);
  }

  @Test
  void twoNamesOfOneParameterMustAgree() {
    assertThatThrownBy(
            () -> Parameters.of(Map.of("btl_vader_eager_limit", "1", "btl_sm_eager_limit", "2")))
        .hasMessageContaining("two names");
  }
}
