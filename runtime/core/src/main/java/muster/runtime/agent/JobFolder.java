package muster.runtime.agent;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import muster.runtime.control.RawText;

/** A job's temporary folder on this host, which only the user can enter. */
final class JobFolder {
  /** With the folder's and the socket's names, a socket's path must stay under 104 bytes. */
  private static final int MAX_PARENT_LENGTH = 64;

  private final Path path;

  JobFolder(String jobId) {
    path = Path.of(parent(), "muster-" + jobId);
  }

  private static String parent() {
    String chosen = System.getenv().getOrDefault("TMPDIR", "");
    boolean usable =
        chosen.startsWith("/")
            && chosen.length() <= MAX_PARENT_LENGTH
            && RawText.isAscii(chosen)
            && new File(chosen).canWrite();
    return usable ? chosen : "/tmp";
  }

  void create() throws IOException {
    Files.createDirectory(
        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  Path file(String name) {
    return path.resolve(name);
  }

  void delete() {
    File[] files = path.toFile().listFiles();
    if (files == null || Files.isSymbolicLink(path)) return;
    for (File file : files) file.delete();
    path.toFile().delete();
  }
}
