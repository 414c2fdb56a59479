package muster.runtime.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OomKillsTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "0::/job, sys/fs/cgroup/job/memory.events",
    "4:memory:/job, sys/fs/cgroup/memory/job/memory.oom_control",
    "0::/hidden, proc/vmstat"
  })
  void onlyARecentKillInOurOwnGroupCounts(String group, String counter) throws IOException {
    write("proc/self/cgroup", "5:cpu:/other\n" + group + "\n");
    write(counter, "oom_kill_disable 0\noom_kill 2\n");
    OomKills kills = new OomKills(root.toString());
    write("proc/vmstat", "pgfault 9\noom_kill 7\n");
    write(counter, "oom_kill_disable 1\noom_kill 2\n");
    assertThat(kills.roseLately()).isFalse();
    write(counter, "oom_kill_disable 0\noom_kill 3\n");
    kills.sample();
    assertThat(kills.roseLately()).isTrue();
    for (int second = 0; second < 60; second++) kills.sample();
    assertThat(kills.roseLately()).isFalse();
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }
}
