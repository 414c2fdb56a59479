package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import muster.engine.plan.PlacedHost;
import muster.engine.run.OutputFile.Stored;
import muster.engine.text.Words;

/**
 * The lines of a run's output that pass a filter, numbered from 0 and found bit by bit as the
 * record grows. It remembers only which stretches of the record hold some, so ten million lines
 * take a megabyte or two. Any thread may ask; every answer reads the disk.
 */
public final class OutputQuery {
  private static final int STRETCHES_A_STEP = 256;
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder().appendInstant(3).toFormatter();

  /**
   * Blocks {@code from} to {@code to} hold some wanted lines, of which the first has this index.
   */
  private record Mark(long from, long to, long firstIndex) {}

  /** A wanted line, or of a long one the start. */
  private record Hit(Stored home, OutputBlock line) {}

  private final Run run;
  private final OutputFilter filter;
  private final Needle needle;
  private final List<PlacedHost> hostOfRank;
  private final BitSet ranks = new BitSet();
  private final List<Mark> marks = new ArrayList<>();
  private long searchedBlocks;
  private long found;

  public OutputQuery(Run run, OutputFilter filter) {
    this.run = run;
    this.filter = filter;
    needle = new Needle(filter.text());
    hostOfRank = run.plan().hostOfEachRank();
    for (int rank = 0; rank < hostOfRank.size(); rank++) {
      boolean onHost =
          filter.hosts().isEmpty() || filter.hosts().contains(hostOfRank.get(rank).name());
      ranks.set(rank, onHost && (filter.ranks().isEmpty() || filter.ranks().contains(rank)));
    }
  }

  /** Searches a bounded stretch further, and says whether that reached the record's end. */
  public boolean searchOn() {
    if (isWhole()) return true;
    try (OutputFile file = open()) {
      return markOn(file);
    } catch (IOException noRecord) {
      return true;
    }
  }

  /** How many lines have been found so far. */
  public synchronized long lineCount() {
    return isWhole() ? run.lineCount() : found;
  }

  /** Up to {@code count} of them. */
  public List<OutputLine> lines(long from, int count) {
    if (isWhole()) return run.lines(from, count);
    List<OutputLine> lines = new ArrayList<>();
    List<Mark> all = marks();
    try (OutputFile file = open()) {
      for (int i = markOf(from, all); i < all.size() && lines.size() < count; i++) {
        long index = all.get(i).firstIndex();
        for (Hit hit : hits(all.get(i), file)) {
          if (index++ >= from && lines.size() < count) lines.add(ShownLine.of(hit.line()));
        }
      }
    } catch (IOException noRecord) {
      return List.of();
    }
    return List.copyOf(lines);
  }

  /** The nearest line that holds the text, from line {@code from} on; empty if interrupted. */
  public OptionalLong find(String text, long from, boolean forward) {
    Needle sought = new Needle(text);
    try (OutputFile file = open()) {
      List<Mark> all = allMarks(file);
      int step = forward ? 1 : -1;
      for (int i = markOf(from, all); i >= 0 && i < all.size(); i += step) {
        giveUpIfInterrupted();
        List<Long> indexes = indexesWith(sought, all.get(i), file);
        for (long index : forward ? indexes : indexes.reversed()) {
          if (forward ? index >= from : index <= from) return OptionalLong.of(index);
        }
      }
    } catch (IOException noRecordOrInterrupted) {
      // Nothing is found.
    }
    return OptionalLong.empty();
  }

  /**
   * Writes the lines in full, with the bytes that the ranks wrote.
   *
   * @param labels whether each starts with its time, rank, host and stream
   */
  public void save(OutputStream to, boolean labels) throws IOException {
    OutputStream out = new BufferedOutputStream(to, 64 << 10);
    try (OutputFile file = open()) {
      for (Mark mark : allMarks(file)) {
        giveUpIfInterrupted();
        for (Hit hit : hits(mark, file)) {
          if (labels) out.write(label(hit.line()));
          if (!writeUnended(hit.line(), out)) {
            file.restOfLine(hit.home(), piece -> !writeUnended(piece, out));
          }
          out.write('\n');
        }
      }
    }
    out.flush();
  }

  /** Leaves out the newline, and says whether there was one. */
  private static boolean writeUnended(OutputBlock piece, OutputStream out) throws IOException {
    out.write(piece.bytes().array(), piece.offset(), piece.length() - (piece.endsLine() ? 1 : 0));
    return piece.endsLine();
  }

  private byte[] label(OutputBlock line) {
    String time = TIME.format(Instant.ofEpochMilli(line.timeMillis()));
    String host = hostOfRank.get(line.rank()).name();
    return (time + " " + line.rank() + " " + host + " " + Words.of(line.channel()) + ": ")
        .getBytes(UTF_8);
  }

  private boolean isWhole() {
    return filter.equals(OutputFilter.ALL);
  }

  private OutputFile open() throws IOException {
    return new OutputFile(run.folder().orElseThrow(() -> new IOException("it was not recorded")));
  }

  private synchronized boolean markOn(OutputFile file) throws IOException {
    // Beyond the lines that the run counts, a long one may be on disk only in part.
    long blocks = file.blocksOf(run.lineCount());
    for (int step = 0; step < STRETCHES_A_STEP && searchedBlocks < blocks; step++) {
      OutputFile.Stretch stretch = file.stretch(searchedBlocks, blocks, this::isWanted);
      int count = hits(stretch.wanted(), file).size();
      if (count > 0) marks.add(new Mark(searchedBlocks, stretch.end(), found));
      found += count;
      searchedBlocks = stretch.end();
    }
    return searchedBlocks >= blocks;
  }

  private List<Mark> allMarks(OutputFile file) throws IOException {
    while (!markOn(file)) giveUpIfInterrupted();
    return marks();
  }

  private synchronized List<Mark> marks() {
    return List.copyOf(marks);
  }

  private static int markOf(long index, List<Mark> marks) {
    Mark key = new Mark(0, 0, index);
    int at = Collections.binarySearch(marks, key, Comparator.comparingLong(Mark::firstIndex));
    return at >= 0 ? at : Math.max(0, -at - 2);
  }

  private boolean isWanted(IndexEntry entry) {
    return entry.rank() >= 0
        && ranks.get(entry.rank())
        && (filter.channels().isEmpty() || filter.channels().contains(entry.channel()));
  }

  private List<Hit> hits(Mark mark, OutputFile file) throws IOException {
    return hits(file.stretch(mark.from(), mark.to(), this::isWanted).wanted(), file);
  }

  private List<Hit> hits(List<Stored> blocks, OutputFile file) throws IOException {
    List<Hit> hits = new ArrayList<>();
    for (Stored stored : blocks) {
      OutputBlock block = stored.block();
      if (!needle.mayBeIn(block)) continue;
      for (int at = stored.firstStart(), end; at < block.length(); at = end) {
        end = block.endOfLine(at);
        OutputBlock line = block.slice(at, end);
        if (needle.isIn(line, stored, file)) hits.add(new Hit(stored, line));
      }
    }
    return hits;
  }

  private List<Long> indexesWith(Needle sought, Mark mark, OutputFile file) throws IOException {
    List<Stored> blocks = file.stretch(mark.from(), mark.to(), this::isWanted).wanted();
    List<Long> indexes = new ArrayList<>();
    if (blocks.stream().noneMatch(stored -> sought.mayBeIn(stored.block()))) return indexes;
    long index = mark.firstIndex();
    for (Hit hit : hits(blocks, file)) {
      if (sought.isIn(hit.line(), hit.home(), file)) indexes.add(index);
      index++;
    }
    return indexes;
  }

  private static void giveUpIfInterrupted() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) throw new InterruptedIOException("cancelled");
  }
}
