package muster.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharedMemoryTest {
  @Test
  void theMemoryHasNoNameAndOnlyItsOwnerMayOpenIt() throws IOException {
    try (TestCluster cluster = new TestCluster(2, Map.of())) {
      Path memory = Path.of("/proc/self/fd/" + cluster.card(0).memoryFd());
      assertThat(Files.getAttribute(memory, "unix:nlink")).isEqualTo(0);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(memory)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void ranksThatShareMemoryOpenNoPort() {
    try (TestCluster cluster = new TestCluster(2, Map.of())) {
      assertThat(cluster.card(0).port()).isZero();
    }
  }
}
