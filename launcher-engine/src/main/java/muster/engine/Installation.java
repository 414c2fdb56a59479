package muster.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import muster.runtime.control.UserFolders;

/**
 * Where Muster's own files are. None of the folders is made here.
 *
 * @param cacheFolder for what can be made again
 * @param stateFolder for the records of runs
 */
public record Installation(Path home, Path cacheFolder, Path stateFolder) {
  /** The installation that this JVM was started from. */
  public static Installation current() {
    String home = System.getProperty("muster.home");
    if (home == null) {
      throw new IllegalStateException("muster.home is not set; start Muster with bin/muster");
    }
    return new Installation(
        Path.of(home).toAbsolutePath().normalize(), UserFolders.cache(), UserFolders.state());
  }

  /** All that an agent or a rank needs, and what programs compile against. */
  public List<Path> runtimeJars() {
    return Stream.of("mpi", "runtime", "transports", "native")
        .map(module -> home.resolve("lib/runtime/muster-" + module + ".jar"))
        .toList();
  }

  public Path examplesFolder() {
    return home.resolve("examples");
  }

  public static String version() {
    return Objects.requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "development");
  }
}
