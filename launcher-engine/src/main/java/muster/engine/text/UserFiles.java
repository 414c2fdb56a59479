package muster.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import muster.engine.check.FindingException;

/** Opens the files that users name, and words what goes wrong. */
public final class UserFiles {
  private static final int MAX_MIB = 32;
  public static final int MAX_BYTES = MAX_MIB << 20;

  private UserFiles() {}

  /** A leading {@code ~/} is the user's home, since no shell has seen a saved path. */
  public static Path resolve(Path folder, String path) {
    try {
      return path.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), path.substring(2))
          : folder.resolve(path);
    } catch (InvalidPathException e) {
      throw FindingException.error(
          "bad-path", path + " cannot be used as a path", "use a name that is valid UTF-8");
    }
  }

  /** Reads a file or a pipe. A failure is a finding with the given id. */
  public static byte[] read(Path file, String findingId) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length <= MAX_BYTES) return bytes;
      throw FindingException.error(
          findingId,
          file + " is larger than the limit of " + MAX_MIB + " MiB",
          "check that this is the file you meant");
    } catch (IOException e) {
      throw FindingException.error(
          findingId, "cannot read " + file + ": " + cause(e), "check its path and permissions");
    }
  }

  public static String cause(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }
}
