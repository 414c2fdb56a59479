package muster.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import muster.engine.Drawings;
import muster.engine.check.Checker;
import muster.engine.plan.Plan;
import org.junit.jupiter.api.Test;

class RankChoiceTest {
  private final Plan plan =
      Checker.check(Drawings.sixHosts(), Drawings.job("-H node[1-4]:2 app.jar"), Drawings.EXAMPLES)
          .plan();

  @Test
  void ranksAndHostsAddUp() {
    assertThat(RankChoice.parse(" 0-1, NODE[3,4] 2", plan)).containsExactly(0, 1, 2, 4, 5, 6, 7);
    assertThat(RankChoice.parse(" ", plan)).isEmpty();
  }

  @Test
  void whatTheRunDoesNotHaveIsNamed() {
    assertThatThrownBy(() -> RankChoice.parse("6-9", plan)).hasMessage("this run has no rank 8");
    assertThatThrownBy(() -> RankChoice.parse("head", plan))
        .hasMessageContaining("no host \"head\"");
    assertThatThrownBy(() -> RankChoice.parse("node[1", plan)).hasMessageContaining("brackets");
  }
}
