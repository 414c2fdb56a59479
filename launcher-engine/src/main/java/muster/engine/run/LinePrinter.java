package muster.engine.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import muster.runtime.control.RawText;
import org.jspecify.annotations.Nullable;

/** Writes several sources' lines to one stream, so that no two ever share a line. */
final class LinePrinter {
  private static final byte[] ERASE_LINE = "\r\033[K".getBytes(US_ASCII);

  private final OutputStream out;
  private final boolean tagged;

  /** The block whose line the stream is in the middle of. */
  private @Nullable OutputBlock open;

  /** What of that line was printed ahead, and will come again. */
  private ByteBuffer ahead = ByteBuffer.allocate(0);

  private boolean showsStatus;

  LinePrinter(OutputStream out, boolean tagged) {
    this.out = new BufferedOutputStream(out, 64 << 10);
    this.tagged = tagged;
  }

  synchronized void print(OutputBlock block) throws IOException {
    int from = 0;
    if (open != null && open.sameSource(block) && startsWithAhead(block)) from = ahead.remaining();
    else endLine();
    ahead = ByteBuffer.allocate(0);
    while (from < block.length()) {
      int to = tagged ? block.endOfLine(from) : block.length();
      if (tagged && open == null) out.write(tag(block));
      out.write(block.bytes().array(), block.offset() + from, to - from);
      open = null;
      from = to;
    }
    open = block.endsLine() ? null : block;
    out.flush();
  }

  /** Prints the start of a line that {@link #print} will be given in full. */
  synchronized void printAhead(OutputBlock soFar) throws IOException {
    print(soFar);
    ahead = soFar.bytes();
  }

  /** Prints Muster's own words. */
  synchronized void say(String text) throws IOException {
    endLine();
    out.write(RawText.encode(text + "\n"));
    out.flush();
  }

  /** On a terminal, shows a line that the next output replaces; an empty one erases it. */
  synchronized void showStatus(String text) throws IOException {
    if (text.isEmpty() && !showsStatus) return;
    endLine();
    out.write(RawText.encode(text));
    showsStatus = !text.isEmpty();
    out.flush();
  }

  private boolean startsWithAhead(OutputBlock block) {
    int length = ahead.remaining();
    return length <= block.length() && block.slice(0, length).bytes().equals(ahead);
  }

  private void endLine() throws IOException {
    if (open != null) out.write('\n');
    if (showsStatus) out.write(ERASE_LINE);
    open = null;
    showsStatus = false;
  }

  /** As Open MPI 4.1 writes it. */
  private static byte[] tag(OutputBlock block) {
    String stream = block.channel() == Channel.STDOUT ? "stdout" : "stderr";
    return ("[1," + block.rank() + "]<" + stream + ">:").getBytes(US_ASCII);
  }
}
