package muster.engine.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the pieces in which one stream arrives into whole lines. The start of a long line waits in
 * a nameless file, and then goes out in blocks that follow each other directly.
 */
final class LineAssembler {
  private static final int MAX_HELD_BYTES = 128 << 10;
  private static final int MAX_REDRAW_BYTES = 2048;

  /** A longer line is let out unfinished, so that a stream with no newline cannot fill the disk. */
  private static final long MAX_LINE_BYTES = 256L << 20;

  private final Consumer<OutputBlock> lines;
  private final ByteArrayOutputStream held = new ByteArrayOutputStream(0);
  private @Nullable OutputBlock start;
  private long startNanos;
  private int announcedBytes;
  private @Nullable FileChannel spill;
  private long spilledBytes;

  LineAssembler(Consumer<OutputBlock> lines) {
    this.lines = lines;
  }

  void add(OutputBlock piece, long nowNanos) {
    int from = 0;
    if (start != null) {
      from = piece.endOfLine(0);
      OutputBlock rest = piece.slice(0, from);
      hold(rest);
      if (rest.endsLine()) flush();
    }
    int to = piece.length();
    while (to > from && piece.bytes().array()[piece.offset() + to - 1] != '\n') to--;
    if (to > from) lines.accept(piece.slice(from, to));
    if (to < piece.length()) {
      start = piece.with(ByteBuffer.allocate(0));
      startNanos = nowNanos;
      hold(piece.slice(to, piece.length()));
    }
  }

  /**
   * The line that has been unfinished since {@code nanos}, if it has grown since it was asked for.
   */
  @Nullable OutputBlock unfinishedSince(long nanos) {
    boolean news = spill == null && held.size() > announcedBytes && startNanos - nanos <= 0;
    if (start == null || !news) return null;
    announcedBytes = held.size();
    return start.with(ByteBuffer.wrap(held.toByteArray()));
  }

  /** Lets out the line, whole or not. */
  void flush() {
    if (start == null) return;
    try (FileChannel file = spill) {
      for (long at = 0; file != null && at < spilledBytes; ) {
        ByteBuffer block = ByteBuffer.allocate((int) Math.min(MAX_HELD_BYTES, spilledBytes - at));
        if (file.read(block, at) <= 0) throw new IOException("a long line's file has shrunk");
        at += block.position();
        lines.accept(start.with(block.flip()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (held.size() > 0) lines.accept(start.with(ByteBuffer.wrap(held.toByteArray())));
    held.reset();
    start = null;
    spill = null;
    spilledBytes = 0;
    announcedBytes = 0;
  }

  private void hold(OutputBlock piece) {
    held.write(piece.bytes().array(), piece.offset(), piece.length());
    if (held.size() >= MAX_HELD_BYTES && !piece.endsLine() && (isProgress(piece) || !spillHeld())) {
      flush();
    }
  }

  /** A line that is being watched as it redraws itself must go on being shown. */
  private boolean isProgress(OutputBlock piece) {
    return announcedBytes > 0
        && spill == null
        && piece.length() <= MAX_REDRAW_BYTES
        && held.toString(ISO_8859_1).lastIndexOf('\r') > held.size() - MAX_REDRAW_BYTES;
  }

  private boolean spillHeld() {
    if (spilledBytes >= MAX_LINE_BYTES) return false;
    try {
      if (spill == null) {
        spill = FileChannel.open(Files.createTempFile("muster-", ""), READ, WRITE, DELETE_ON_CLOSE);
      }
      ByteBuffer bytes = ByteBuffer.wrap(held.toByteArray());
      while (bytes.hasRemaining()) spill.write(bytes);
    } catch (IOException noRoom) {
      return false;
    }
    spilledBytes += held.size();
    held.reset();
    return true;
  }
}
