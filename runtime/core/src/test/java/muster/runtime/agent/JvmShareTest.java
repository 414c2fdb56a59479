package muster.runtime.agent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JvmShareTest {
  @Test
  void ranksSplitTheMemoryAndTheCores() {
    assertThat(JvmShare.options(8, 1, ""))
        .contains("-XX:MaxRAMPercentage=9.38", "-XX:+UseSerialGC");
    assertThat(JvmShare.options(2, 16, ""))
        .contains("-XX:MaxRAMPercentage=37.5", "-XX:+UseParallelGC", "-XX:ParallelGCThreads=16");
  }

  @Test
  void whatTheUserSetIsLeftAlone() {
    String user = "-XX:+UseZGC -XX:MaxRAMPercentage=5 -Dstdout.encoding=ISO-8859-1";
    assertThat(JvmShare.options(2, 4, user))
        .noneMatch(option -> option.matches(".*(Use.*GC|MaxRAM|stdout).*"))
        .contains("-Dstderr.encoding=UTF-8");
  }
}
