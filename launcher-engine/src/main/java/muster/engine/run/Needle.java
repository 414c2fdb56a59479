package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import muster.engine.run.OutputFile.Stored;

/** Text to be found in output as it is shown, in any letter case. Empty text is everywhere. */
final class Needle {
  private final String text;

  Needle(String text) {
    this.text = text.toLowerCase(Locale.ROOT);
  }

  /** A quick test of a whole block, which spares most lines their own. */
  boolean mayBeIn(OutputBlock block) {
    if (text.isEmpty() || !block.endsLine()) return true;
    String raw = lowered(block.bytes().array(), block.offset(), block.length());
    return raw.contains(text) || hasCodes(raw);
  }

  /** Looks through all of the line, however long, that begins in {@code home}. */
  boolean isIn(OutputBlock line, Stored home, OutputFile file) throws IOException {
    if (text.isEmpty()) return true;
    String raw = lowered(line.bytes().array(), line.offset(), line.length());
    if (hasCodes(raw)) raw = ShownLine.of(line).text().toLowerCase(Locale.ROOT);
    if (raw.contains(text)) return true;
    if (line.endsLine()) return false;
    Rest rest = new Rest(line);
    file.restOfLine(home, rest);
    return rest.found;
  }

  private static boolean hasCodes(String raw) {
    return raw.indexOf('\033') >= 0 || raw.indexOf('\r') >= 0 || raw.indexOf('\b') >= 0;
  }

  private static String lowered(byte[] bytes, int offset, int length) {
    return new String(bytes, offset, length, UTF_8).toLowerCase(Locale.ROOT);
  }

  private final class Rest implements OutputFile.Pieces {
    private OutputBlock before;
    private boolean found;

    Rest(OutputBlock start) {
      before = start;
    }

    @Override
    public boolean take(OutputBlock piece) {
      int overlap = Math.min(before.length(), 4 * text.length());
      int from = before.offset() + before.length() - overlap;
      byte[] both =
          Arrays.copyOfRange(before.bytes().array(), from, from + overlap + piece.length());
      piece.bytes().get(piece.bytes().position(), both, overlap, piece.length());
      before = piece;
      found = lowered(both, 0, both.length).contains(text);
      return !found;
    }
  }
}
