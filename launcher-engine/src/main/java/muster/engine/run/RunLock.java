package muster.engine.run;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells whether a record is being written. A lock, unlike a process id, is right after a restart of
 * the computer, and for a launcher on another one that shares the home folder.
 */
final class RunLock {
  private static final String FILE = RunFolders.SCRATCH + "/lock";

  /** Closing any channel to a file drops this process's lock on it, so these are never probed. */
  private static final Map<Path, FileChannel> HELD = new HashMap<>();

  private RunLock() {}

  static synchronized void take(Path record) {
    Path unlocked = record.resolve(FILE + ".new");
    try {
      FileChannel channel = FileChannel.open(unlocked, CREATE_NEW, WRITE);
      HELD.put(record.toAbsolutePath(), channel);
      if (channel.tryLock() != null) Files.move(unlocked, record.resolve(FILE));
    } catch (IOException noLocksHere) {
      // Others go by the process id.
    }
  }

  static synchronized void release(Path record) throws IOException {
    FileChannel channel = HELD.remove(record.toAbsolutePath());
    if (channel != null) channel.close();
  }

  static synchronized boolean isHeld(Path record, long pid) {
    if (HELD.containsKey(record.toAbsolutePath())) return true;
    if (!record.resolve(RunFolders.SCRATCH).toFile().exists()) return false;
    try (FileChannel channel = FileChannel.open(record.resolve(FILE))) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (IOException notLockedYet) {
      return ProcessHandle.of(pid).isPresent();
    }
  }
}
