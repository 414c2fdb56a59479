package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Reads lines by number from the first {@code blocks} blocks of a run's output. */
record OutputReader(Path folder, long blocks, long lineCount) {
  static final String DATA = "output.bin";
  static final String INDEX = "output.index";
  private static final int MAX_SHOWN_BYTES = 64 << 10;

  List<OutputLine> lines(long from, int count) throws IOException {
    List<OutputLine> lines = new ArrayList<>();
    if (from < 0 || from >= lineCount) return lines;
    // Not channels, which an interrupt would close.
    try (RandomAccessFile index = new RandomAccessFile(folder.resolve(INDEX).toFile(), "r");
        RandomAccessFile data = new RandomAccessFile(folder.resolve(DATA).toFile(), "r")) {
      for (long i = blockOf(from, index); i < blocks && lines.size() < count; i++) {
        IndexEntry entry = entry(i, index);
        ByteBuffer bytes = read(data, entry.offset(), entry.length());
        OutputBlock block =
            new OutputBlock(entry.rank(), entry.channel(), entry.timeMillis(), bytes);
        int at = entry.continues() ? block.endOfLine(0) : 0;
        for (long line = entry.firstLine(); at < block.length() && lines.size() < count; line++) {
          int end = block.endOfLine(at);
          if (line >= from) lines.add(line(block.slice(at, end)));
          at = end;
        }
      }
    }
    return lines;
  }

  /** The last block before which at most {@code line} lines began. */
  private long blockOf(long line, RandomAccessFile index) throws IOException {
    long low = 0;
    long high = blocks - 1;
    while (low < high) {
      long middle = (low + high + 1) / 2;
      if (entry(middle, index).firstLine() <= line) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private static IndexEntry entry(long block, RandomAccessFile index) throws IOException {
    return IndexEntry.read(read(index, block * IndexEntry.BYTES, IndexEntry.BYTES));
  }

  private static ByteBuffer read(RandomAccessFile file, long offset, int length)
      throws IOException {
    byte[] bytes = new byte[length];
    file.seek(offset);
    file.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }

  private static OutputLine line(OutputBlock line) {
    int length = line.length();
    if (line.endsLine()) length--;
    if (length > 0 && line.bytes().get(line.bytes().position() + length - 1) == '\r') length--;
    String text =
        new String(line.bytes().array(), line.offset(), Math.min(length, MAX_SHOWN_BYTES), UTF_8);
    if (length > MAX_SHOWN_BYTES) text += "…";
    return new OutputLine(
        line.rank(), line.channel(), Instant.ofEpochMilli(line.timeMillis()), text);
  }
}
