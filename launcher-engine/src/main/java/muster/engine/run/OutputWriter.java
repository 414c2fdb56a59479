package muster.engine.run;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Appends a run's output to its record. One thread writes; any may ask what can be read. */
final class OutputWriter implements AutoCloseable {

  private static final int LAST_WORDS_BYTES = 4096;

  private final OutputStream data;
  private final OutputStream index;
  private final long maxBytes;
  private final Map<Integer, OutputBlock> lastWords = new LinkedHashMap<>();
  private long bytes;
  private long blocks;
  private long lines;
  private @Nullable OutputBlock unfinished;
  private volatile OutputReader reader;

  OutputWriter(Path folder, long maxBytes) throws IOException {
    this.maxBytes = maxBytes;
    data = open(folder.resolve(OutputFile.DATA));
    index = open(folder.resolve(OutputFile.INDEX));
    reader = new OutputReader(folder, 0);
  }

  private static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(new FileOutputStream(file.toFile()), 64 << 10);
  }

  /** Past the limit it returns false, and keeps only the end of each stream. */
  boolean append(OutputBlock block) throws IOException {
    if (bytes + blocks * IndexEntry.BYTES < maxBytes) {
      write(block);
      return true;
    }
    unfinished = null;
    lastWords.merge(block.source(), block, OutputWriter::tail);
    return false;
  }

  private static OutputBlock tail(OutputBlock earlier, OutputBlock later) {
    ByteBuffer both = ByteBuffer.allocate(earlier.length() + later.length());
    both.put(earlier.bytes().duplicate()).put(later.bytes().duplicate()).flip();
    OutputBlock joined = later.with(both);
    int start = Math.max(0, joined.length() - LAST_WORDS_BYTES);
    if (start > 0 && joined.endOfLine(start) < joined.length()) start = joined.endOfLine(start);
    return later.with(ByteBuffer.wrap(Arrays.copyOfRange(both.array(), start, joined.length())));
  }

  private void write(OutputBlock block) throws IOException {
    boolean continues = unfinished != null && unfinished.sameSource(block);
    IndexEntry entry =
        new IndexEntry(
            lines,
            bytes,
            block.timeMillis(),
            block.length(),
            block.rank(),
            block.channel(),
            continues);
    data.write(block.bytes().array(), block.offset(), block.length());
    index.write(entry.toBytes());
    lines += block.linesFrom(continues ? block.endOfLine(0) : 0);
    bytes += block.length();
    blocks++;
    unfinished = block.endsLine() ? null : block;
  }

  /** Makes all that was appended readable. */
  void flush() throws IOException {
    data.flush();
    index.flush();
    reader = new OutputReader(reader.folder(), lines);
  }

  OutputReader reader() {
    return reader;
  }

  @Override
  public void close() throws IOException {
    try (data;
        index) {
      for (OutputBlock block : lastWords.values()) write(block);
      flush();
    }
  }
}
