package muster.engine.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;

/** Folders on this computer that only the user can enter. */
public final class PrivateFolders {
  private PrivateFolders() {}

  /** Makes a folder and its missing parents. The root's parent, null, needs no making. */
  public static void create(@Nullable Path folder) throws IOException {
    if (folder == null || Files.isDirectory(folder)) return;
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectories(folder);
    }
  }
}
