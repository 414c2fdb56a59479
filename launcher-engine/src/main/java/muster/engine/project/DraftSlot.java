package muster.engine.project;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import muster.engine.host.PrivateFolders;

/** Where one window keeps its draft. Its lock ends with the process, which tells of a crash. */
public final class DraftSlot {
  private static final String SUFFIX = ".draft";

  /** Closing a second channel on a file would drop this process's lock on it. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  /** A draft whose window is gone, in a slot that is now ours. */
  public record Orphan(DraftSlot slot, Draft draft) {}

  private final Path file;
  private final FileChannel lock;

  private DraftSlot(Path file, FileChannel lock) {
    this.file = file;
    this.lock = lock;
  }

  public static DraftSlot create(Path folder) throws IOException {
    PrivateFolders.create(folder);
    return claim(folder.resolve(UUID.randomUUID() + SUFFIX))
        .orElseThrow(() -> new IOException("cannot lock a file in " + folder));
  }

  /** The newest, if there is any. */
  public static Optional<Orphan> findOrphan(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) return Optional.empty();
    List<Path> drafts;
    try (var files = Files.list(folder)) {
      drafts =
          files
              .filter(each -> each.toString().endsWith(SUFFIX))
              .sorted(Comparator.comparingLong(each -> -each.toFile().lastModified()))
              .toList();
    }
    for (Path each : drafts) {
      DraftSlot slot = claim(each).orElse(null);
      if (slot == null) continue;
      Optional<Draft> draft = Draft.read(each);
      if (draft.isPresent()) return Optional.of(new Orphan(slot, draft.get()));
      slot.release();
    }
    return Optional.empty();
  }

  public void write(Draft draft) throws IOException {
    draft.writeTo(file);
  }

  /** Deletes the draft, and gives up the slot. */
  public void discard() throws IOException {
    Files.deleteIfExists(file);
    Files.deleteIfExists(lockFile(file));
    release();
  }

  /** Leaves the draft for another window to find. */
  public void release() throws IOException {
    lock.close();
    HELD.remove(file);
  }

  private static Optional<DraftSlot> claim(Path file) throws IOException {
    if (HELD.contains(file)) return Optional.empty();
    FileChannel channel = FileChannel.open(lockFile(file), CREATE, WRITE);
    try {
      if (channel.tryLock() == null) return Optional.empty();
      HELD.add(file);
      return Optional.of(new DraftSlot(file, channel));
    } finally {
      if (!HELD.contains(file)) channel.close();
    }
  }

  private static Path lockFile(Path file) {
    return Path.of(file + ".lock");
  }
}
