package muster.engine.run;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A record's output, open for reading, as far as it was on disk in full at that moment. So it may
 * still be growing, or have been cut short by a crash.
 */
final class OutputFile implements AutoCloseable {
  static final String DATA = "output.bin";
  static final String INDEX = "output.index";

  private static final int STRETCH_BLOCKS = 256;
  private static final int STRETCH_BYTES = 64 << 10;

  /** Far more than a block ever holds; only a damaged index names such a length. */
  private static final int MAX_BLOCK_BYTES = 16 << 20;

  // Not channels, which an interrupt would close.
  private final RandomAccessFile index;
  private final RandomAccessFile data;
  private final long blocks;

  /** A block with its place in the record. */
  record Stored(long number, IndexEntry entry, OutputBlock block) {
    /** Where its first line begins, after any that it only continues. */
    int firstStart() {
      return entry.continues() ? block.endOfLine(0) : 0;
    }
  }

  /** Neighbouring blocks that are read at one go; {@code end} is the number of the next. */
  record Stretch(List<Stored> wanted, long end) {}

  /** Takes the pieces of a long line, and says whether it wants more. */
  interface Pieces {
    boolean take(OutputBlock piece) throws IOException;
  }

  OutputFile(Path folder) throws IOException {
    index = new RandomAccessFile(folder.resolve(INDEX).toFile(), "r");
    try {
      data = new RandomAccessFile(folder.resolve(DATA).toFile(), "r");
    } catch (IOException e) {
      index.close();
      throw e;
    }
    long size = data.length();
    blocks =
        countWhile(
            index.length() / IndexEntry.BYTES,
            entry -> entry.length() > 0 && entry.offset() + entry.length() <= size);
  }

  long lineCount() throws IOException {
    if (blocks == 0) return 0;
    Stored last = stretch(blocks - 1, blocks, _ -> true).wanted().getFirst();
    return last.entry().firstLine() + last.block().linesFrom(last.firstStart());
  }

  /** How many blocks hold the first so many lines, or at least the start of the last. */
  long blocksOf(long lines) throws IOException {
    return countWhile(blocks, entry -> entry.firstLine() < lines);
  }

  List<OutputLine> lines(long from, int count) throws IOException {
    List<OutputLine> lines = new ArrayList<>();
    long next = Math.max(0, blocksOf(from + 1) - 1);
    while (next < blocks && lines.size() < count) {
      Stretch stretch = stretch(next, blocks, _ -> true);
      for (Stored stored : stretch.wanted()) {
        OutputBlock block = stored.block();
        long line = stored.entry().firstLine();
        for (int at = stored.firstStart(), end; at < block.length(); at = end, line++) {
          end = block.endOfLine(at);
          if (line >= from && lines.size() < count) lines.add(ShownLine.of(block.slice(at, end)));
        }
      }
      next = stretch.end();
    }
    return lines;
  }

  /** Reads on from block {@code from}, not past {@code to}; no data at all if none is wanted. */
  Stretch stretch(long from, long to, Predicate<IndexEntry> isWanted) throws IOException {
    int count = (int) Math.min(STRETCH_BLOCKS, to - from);
    ByteBuffer raw = read(index, from * IndexEntry.BYTES, (long) count * IndexEntry.BYTES);
    List<IndexEntry> entries = new ArrayList<>();
    long size = 0;
    while (raw.hasRemaining() && size < STRETCH_BYTES) {
      IndexEntry entry = IndexEntry.read(raw);
      boolean follows = entries.isEmpty() || entry.offset() == entries.getFirst().offset() + size;
      if (!follows || entry.length() <= 0) throw damaged();
      entries.add(entry);
      size += entry.length();
    }
    List<Stored> wanted = new ArrayList<>();
    long start = entries.getFirst().offset();
    ByteBuffer bytes = null;
    for (int i = 0; i < entries.size(); i++) {
      IndexEntry entry = entries.get(i);
      if (!isWanted.test(entry)) continue;
      if (bytes == null) bytes = read(data, start, size);
      ByteBuffer own = bytes.slice((int) (entry.offset() - start), entry.length());
      OutputBlock block = new OutputBlock(entry.rank(), entry.channel(), entry.timeMillis(), own);
      wanted.add(new Stored(from + i, entry, block));
    }
    return new Stretch(wanted, from + entries.size());
  }

  /** Hands over the rest of the line that a block leaves unfinished. */
  void restOfLine(Stored start, Pieces pieces) throws IOException {
    for (long next = start.number() + 1; next < blocks && entry(next).continues(); next++) {
      OutputBlock block = stretch(next, next + 1, _ -> true).wanted().getFirst().block();
      OutputBlock piece = block.slice(0, block.endOfLine(0));
      if (!pieces.take(piece) || piece.endsLine()) return;
    }
  }

  /** How many blocks pass a test that, once failed, is failed by all later ones. */
  private long countWhile(long among, Predicate<IndexEntry> test) throws IOException {
    long low = 0;
    long high = among;
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (test.test(entry(middle))) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private IndexEntry entry(long block) throws IOException {
    return IndexEntry.read(read(index, block * IndexEntry.BYTES, IndexEntry.BYTES));
  }

  private static ByteBuffer read(RandomAccessFile file, long offset, long length)
      throws IOException {
    if (length > MAX_BLOCK_BYTES) throw damaged();
    byte[] bytes = new byte[(int) length];
    file.seek(offset);
    file.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }

  private static IOException damaged() {
    return new IOException(INDEX + " is damaged");
  }

  @Override
  public void close() throws IOException {
    try (index) {
      data.close();
    }
  }
}
