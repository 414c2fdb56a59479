package muster.runtime.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeCacheTest {
  @ParameterizedTest
  @CsvSource({
    "'', 1, true",
    "-Da=b -ea -Xmx4g, 1, true",
    "'', 32, false",
    "-Xmx64g, 1, false",
    "-XX:+UseZGC, 1, false",
    "--add-opens=a/b=c, 1, false",
    "-javaagent:a.jar, 1, false"
  })
  void isOfferedOnlyToAJvmThatWouldTakeIt(
      String options, long heapGib, boolean offered, @TempDir Path folder) throws IOException {
    Path jar = folder.resolve("runtime.jar");
    assertThat(RuntimeCache.options(jar, options, heapGib << 30)).isEmpty();
    Path cache = Files.createFile(RuntimeCache.beside(jar));
    assertThat(RuntimeCache.options(jar, options, heapGib << 30).contains("-XX:AOTCache=" + cache))
        .isEqualTo(offered);
  }
}
