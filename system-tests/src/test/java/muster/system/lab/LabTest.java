package muster.system.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the other tests rely on to mean anything. */
class LabTest {
  @RegisterExtension final Lab lab = new Lab();

  @Test
  void nodesAnswerOverSshAndLackJavaAndTheProduct() {
    assertThat(Command.run("ssh", "node3", "hostname; command -v java").out()).isEqualTo("node3\n");
    assertThat(lab.file("node3", System.getProperty("muster.home"))).doesNotExist();
    assertThat(lab.file("node3", System.getProperty("java.home") + "/bin")).doesNotExist();
  }

  @Test
  void theHeadHasItsOwnHomeAndNoRouteOut() {
    assertThat(Path.of(System.getProperty("user.home"))).isEqualTo(Lab.HOME);
    assertThat(lab.on("head", "ip route").lines())
        .allMatch(route -> route.startsWith("10.1.0.0/24") || route.startsWith("192.168.1.0/24"));
  }
}
