package muster.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangesTest {
  @Test
  void numbersFoldIntoSpans() {
    assertThat(Ranges.fold(List.of(7, 0, 1, 2, 3, 4, 5, 5))).isEqualTo("0-5,7");
    assertThat(Ranges.fold(List.of())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "node[1-2,4]",
        "head,node[08-11]",
        "n[9-10].lab,gpu3",
        "10.0.0.[1-3]",
        "node,node0"
      })
  void aFoldedListIsItsOwnShortestForm(String list) {
    assertThat(Ranges.foldHosts(Ranges.expand(list, 100))).isEqualTo(list);
  }

  @Test
  void severalRangesInANameMultiply() {
    assertThat(Ranges.expand("r[1-2]n[01,03]", 100))
        .containsExactly("r1n01", "r1n03", "r2n01", "r2n03");
  }

  @Property(seed = "1", tries = 300)
  void foldingLosesNoName(
      @ForAll @Size(max = 30)
          Set<@Chars({'n', '0', '1', '2', '.'}) @StringLength(min = 1, max = 4) String> names) {
    assertThat(Ranges.expand(Ranges.foldHosts(names), 100))
        .containsExactlyInAnyOrderElementsOf(names);
  }

  @ParameterizedTest
  @CsvSource({
    "n[1-2, brackets",
    "n]1[, brackets",
    "n[3-1], backwards",
    "n[a], not a range",
    "n[1-999999999], more than 100",
    "a[1-50]b[1-50], more than 100"
  })
  void aBadRangeSaysWhy(String pattern, String cause) {
    assertThatThrownBy(() -> Ranges.expand(pattern, 100)).hasMessageContaining(cause);
  }
}
