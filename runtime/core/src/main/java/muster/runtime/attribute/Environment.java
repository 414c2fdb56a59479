package muster.runtime.attribute;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import muster.runtime.MpiError;
import muster.runtime.comm.PointToPoint;
import muster.runtime.control.Lineage;
import muster.runtime.control.RankMain;
import muster.runtime.control.RankSetup;
import muster.runtime.message.Messenger;

/** What MPI tells a program of how it was started. */
public final class Environment {
  private static final List<String> THREAD_LEVELS =
      List.of("SINGLE", "FUNNELED", "SERIALIZED", "MULTIPLE");

  private Environment() {}

  /** The attributes that the world has from the start. */
  public static void predefine(Attributes world, RankSetup setup) {
    world.predefine(Keyvals.TAG_UB, Integer.MAX_VALUE);
    world.predefine(Keyvals.HOST, PointToPoint.PROC_NULL);
    world.predefine(Keyvals.IO, Messenger.ANY);
    world.predefine(Keyvals.WTIME_IS_GLOBAL, 0);
    world.predefine(Keyvals.APPNUM, setup.lineage().programOf(setup.rank()));
    world.predefine(Keyvals.LASTUSEDCODE, MpiError.Kind.LAST_CODE);
    world.predefine(Keyvals.UNIVERSE_SIZE, Math.max(setup.size(), setup.lineage().slots()));
  }

  /** The standard's keys, and those that Open MPI adds. */
  public static Hints describe(RankSetup setup, int threadLevel) {
    String line = System.getProperty("sun.java.command", "");
    String[] command = line.replace(RankMain.class.getName() + " ", "").split(" ", 2);
    Lineage lineage = setup.lineage();
    List<Integer> sizes =
        lineage.programSizes().isEmpty() ? List.of(setup.size()) : lineage.programSizes();
    StringJoiner counts = new StringJoiner(" ");
    StringJoiner firsts = new StringJoiner(" ");
    int first = 0;
    for (int size : sizes) {
      counts.add(Integer.toString(size));
      firsts.add(Integer.toString(first));
      first += size;
    }
    Map<String, String> values = new LinkedHashMap<>();
    values.put("command", command[0]);
    if (command.length > 1) values.put("argv", command[1]);
    values.put("maxprocs", sizes.get(lineage.programOf(setup.rank())).toString());
    values.put("host", hostName(setup));
    values.put("arch", System.getProperty("os.arch"));
    values.put("wdir", System.getenv().getOrDefault("PWD", System.getProperty("user.dir")));
    values.put("thread_level", "MPI_THREAD_" + THREAD_LEVELS.get(threadLevel));
    values.put("ompi_num_apps", Integer.toString(sizes.size()));
    values.put("ompi_first_rank", firsts.toString());
    values.put("ompi_np", counts.toString());
    return new Hints(values);
  }

  private static String hostName(RankSetup setup) {
    try {
      return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    } catch (IOException hidden) {
      return setup.host();
    }
  }
}
