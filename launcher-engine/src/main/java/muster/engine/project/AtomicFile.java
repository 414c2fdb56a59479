package muster.engine.project;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file so that a crash leaves the old content or the new, never a part. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes through a symbolic link, and keeps the file's permissions. */
  public static void write(Path file, byte[] content) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file;
    // A rename would replace even a file that its owner has made read-only.
    if (exists && !Files.isWritable(target)) throw new AccessDeniedException(file.toString());
    Path draft = target.resolveSibling(".muster-" + UUID.randomUUID());
    try {
      try (var out = Files.newOutputStream(draft, CREATE_NEW, WRITE, SYNC)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        out.write(content);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
