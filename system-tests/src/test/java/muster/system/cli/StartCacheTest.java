package muster.system.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import muster.engine.Installation;
import muster.system.lab.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartCacheTest {
  private static final String FROM_CACHE = "muster.app.cli.CommandLine source: shared objects file";

  @TempDir Path folder;

  @Test
  void theCacheIsMadeUsedAndNeverStaleAndItsFaultsAreSilent() throws IOException {
    Command.run("cp", "-a", "" + Installation.current().home(), "" + folder.resolve("product"))
        .succeeded();
    assertThat(classesLoadedBy("info", Path.of("/dev/null"))).doesNotContain(FROM_CACHE);

    classesLoadedBy("info", folder);
    await()
        .atMost(Duration.ofSeconds(100))
        .until(() -> caches().size() == 1 && caches().getFirst().toString().endsWith(".aot"));
    assertThat(classesLoadedBy("--version", folder)).contains(FROM_CACHE);

    Path cache = caches().getFirst();
    Path intact = Files.move(cache, folder.resolve("intact"));
    Files.writeString(cache, "damaged");
    assertThat(classesLoadedBy("--version", folder)).doesNotContain(FROM_CACHE);

    Files.write(cache, Files.readAllBytes(intact));
    Path jar = folder.resolve("product/lib/runtime/muster-native.jar");
    var built = Files.getLastModifiedTime(jar);
    try (var entries = FileSystems.newFileSystem(jar)) {
      Files.writeString(entries.getPath("changed"), "");
    }
    Files.setLastModifiedTime(jar, built);
    assertThat(classesLoadedBy("--version", folder)).doesNotContain(FROM_CACHE);
  }

  private String classesLoadedBy(String command, Path cacheHome) throws IOException {
    var builder = new ProcessBuilder("" + folder.resolve("product/bin/muster"), command);
    builder.environment().remove("MUSTER_START_CACHE");
    builder.environment().put("XDG_CACHE_HOME", cacheHome.toString());
    builder.environment().put("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=" + folder + "/%p.log");
    try (var muster = new Command(builder)) {
      Command.Result result = muster.finish().succeeded();
      assertThat(result.err().lines()).allMatch(line -> line.contains("JDK_JAVA_OPTIONS"));
      assertThat(result.out()).doesNotContain("[aot", "[cds");
      return Files.readString(folder.resolve(muster.process().pid() + ".log"));
    }
  }

  private List<Path> caches() throws IOException {
    Path start = folder.resolve("muster/start");
    if (!Files.isDirectory(start)) return List.of();
    try (var files = Files.list(start)) {
      return files.toList();
    }
  }
}
