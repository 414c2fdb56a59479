package muster.runtime.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muster.runtime.control.RawText;

/** Finds programs on this host. */
final class Programs {
  /** The statuses that a shell gives. */
  private static final int NOT_EXECUTABLE = 126;

  private static final int NOT_FOUND = 127;
  private static final String VERSION_KEY = "JAVA_VERSION=\"";

  private Programs() {}

  /** Looks for a bare name on the PATH, and then for any relative one in the folders. */
  static String find(String name, String path, List<String> folders) throws Refusal {
    List<String> places = new ArrayList<>();
    if (!name.contains("/")) places.addAll(List.of(path.split(":", -1)));
    places.addAll(folders);
    boolean seen = false;
    for (String place : places) {
      String candidate = resolve(resolve(folders.getFirst(), place), name);
      Path file = RawText.path(candidate);
      if (!Files.isRegularFile(file)) continue;
      if (Files.isExecutable(file)) return candidate;
      seen = true;
    }
    if (seen) {
      throw new Refusal(
          "not-executable", NOT_EXECUTABLE, "may not execute " + name, "chmod +x " + name);
    }
    String fix =
        "install it there, or give its full path; only Java programs are sent to the hosts";
    throw new Refusal("missing-program", NOT_FOUND, "cannot find the program " + name, fix);
  }

  static String resolve(String folder, String name) {
    return name.startsWith("/") ? name : folder + "/" + name;
  }

  static String ownJava() {
    return System.getProperty("java.home") + "/bin/java";
  }

  /** Refuses a Java whose installation says that it is too old for the runtime. */
  static void requireCurrent(String java) throws Refusal {
    List<String> release;
    try {
      release = Files.readAllLines(RawText.path(java).toRealPath().resolveSibling("../release"));
    } catch (IOException notInAJdk) {
      return;
    }
    for (String line : release) {
      if (!line.matches(VERSION_KEY + "\\d{1,4}\\D.*")) continue;
      String version = line.substring(VERSION_KEY.length()).replace("\"", "");
      if (Integer.parseInt(version.replaceFirst("\\D.*", "")) < 25) {
        String message = "would run " + java + ", which is Java " + version + "; ranks need 25";
        throw new Refusal(
            "old-java", 1, message, "write plain java, and Muster finds or sends one");
      }
    }
  }
}
