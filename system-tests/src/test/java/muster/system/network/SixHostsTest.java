package muster.system.network;

import static org.assertj.core.api.Assertions.assertThat;

import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The six-host example from a terminal, on nodes with no Java and no file of ours. */
class SixHostsTest {
  @RegisterExtension final Lab lab = new Lab();

  @Test
  void conjugateGradientConvergesOverTheChosenNetwork() {
    long before = lab.sentBytes("node3", "ib0");
    assertThat(job("conjugate-gradient").succeeded().out())
        .contains("on 8 ranks")
        .endsWith(": correct\n");
    assertThat(lab.sentBytes("node3", "ib0") - before).isGreaterThan(1 << 20);
    assertThat(job("hello").succeeded().err()).as("with all staged").isEmpty();
  }

  @Test
  void theTraceOfEveryRankIsShownOnce() {
    Result result = job("every-rank-throws");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains("ranks 0-7 on node[1-4]")
        .containsOnlyOnce("EveryRankThrows.main(");
    assertThat(result.out()).isEmpty();
  }

  private static Result job(String name) {
    String project = System.getProperty("muster.home") + "/examples/six-hosts.muster.json";
    return Command.muster("run", "--cluster", project, "--job", name);
  }
}
