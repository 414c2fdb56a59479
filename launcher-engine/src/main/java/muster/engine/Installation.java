package muster.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import muster.engine.job.Api;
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

  /** All that an agent needs. */
  public List<Path> runtimeJars() {
    return Stream.of("runtime", "transports", "native")
        .map(module -> home.resolve("lib/runtime/muster-" + module + ".jar"))
        .toList();
  }

  /** What a program is compiled against and run with. The two APIs' classes have the same names. */
  public List<Path> programJars(Api api) {
    Path face =
        home.resolve(api == Api.MPJ ? "lib/mpj/muster-mpj.jar" : "lib/runtime/muster-mpi.jar");
    return Stream.concat(runtimeJars().stream(), Stream.of(face)).toList();
  }

  public Path examplesFolder() {
    return home.resolve("examples");
  }

  public static String version() {
    return Objects.requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "development");
  }
}
