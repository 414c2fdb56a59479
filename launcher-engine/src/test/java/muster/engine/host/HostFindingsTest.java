package muster.engine.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.engine.check.Finding;
import org.junit.jupiter.api.Test;

class HostFindingsTest {
  @Test
  void onlyFindingsWithOneCauseAreMerged() {
    Finding general = Finding.error("cannot-send", "app.jar does not exist", null);
    List<Finding> folded =
        HostFindings.fold(
            List.of(
                refused("node2", 22),
                general,
                refused("node3", 23),
                refused("node1", 22),
                general));
    assertThat(folded)
        .extracting(Finding::message)
        .containsExactly("node[1-2] refused port 22", general.message(), "node3 refused port 23");
    assertThat(folded.getFirst().hosts()).containsExactlyInAnyOrder("node1", "node2");
  }

  private static Finding refused(String host, int port) {
    return HostFindings.error("ssh-refused", host, "refused port " + port, "start sshd")
        .findings()
        .getFirst();
  }
}
