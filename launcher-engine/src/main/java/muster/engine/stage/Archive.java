package muster.engine.stage;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.function.LongConsumer;
import muster.engine.check.FindingException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Writes cache entries as the tar archive that receive.sh unpacks. */
final class Archive {
  private static final int BUFFER_BYTES = 64 << 10;

  private final OutputStream buffered;
  private final TarArchiveOutputStream tar;
  private final byte[] buffer = new byte[BUFFER_BYTES];

  Archive(OutputStream out) {
    buffered = new BufferedOutputStream(out, BUFFER_BYTES);
    tar = new TarArchiveOutputStream(buffered, "UTF-8");
    // GNU, BSD and BusyBox tar all read this form, and take its names as plain bytes.
    tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
    tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_STAR);
  }

  /** Fails before the entry's marker if the tree is no longer what was hashed. */
  void add(Entry entry, Tree tree, LongConsumer onBytes) throws IOException {
    for (Tree.Item item : tree.items()) {
      begin(
          entry.path() + item.below() + (item.folder() ? "/" : ""), item.executable(), item.size());
      if (!item.folder()) copy(item, onBytes);
      tar.closeArchiveEntry();
    }
    begin(entry.marker(), false, 0);
    tar.closeArchiveEntry();
  }

  void finish() throws IOException {
    tar.finish();
    buffered.flush();
  }

  private void begin(String name, boolean executable, long size) throws IOException {
    TarArchiveEntry header = new TarArchiveEntry(name, true);
    header.setMode(executable ? 0700 : 0600);
    header.setSize(size);
    header.setModTime(0);
    tar.putArchiveEntry(header);
  }

  private void copy(Tree.Item item, LongConsumer onBytes) throws IOException {
    try (InputStream in = Files.newInputStream(item.source())) {
      long left = item.size();
      while (left > 0) {
        int count = in.read(buffer, 0, Math.clamp(left, 0, BUFFER_BYTES));
        if (count < 0) break;
        tar.write(buffer, 0, count);
        onBytes.accept(count);
        left -= count;
      }
      if (left > 0 || !item.isUnchanged()) {
        throw FindingException.error(
            "cannot-send",
            item.source() + " changed while it was being sent to the hosts",
            "launch again once nothing is writing it");
      }
    } catch (FileSystemException e) {
      throw Tree.unreadable(e);
    }
  }
}
