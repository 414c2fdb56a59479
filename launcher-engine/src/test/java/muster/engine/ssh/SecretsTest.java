package muster.engine.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource({
    "node1, node12, true",
    "r1n01.example.org, r2n17.example.org, true",
    "node1.local, node2.local, true",
    "10.1.0.1, 10.1.0.200, true",
    "node1, head, false",
    "node1.site1.org, node1.site2.org, false",
    "site1.org, site2.org, false",
    "site1.co.uk, site2.co.uk, false",
    "10.1.0.1, 10.2.0.1, false"
  })
  void aPasswordIsSharedOnlyAmongNumberedHostsOfOneDomain(
      String one, String other, boolean shared) {
    assertThat(Secrets.familyOf(one).equals(Secrets.familyOf(other))).isEqualTo(shared);
  }
}
