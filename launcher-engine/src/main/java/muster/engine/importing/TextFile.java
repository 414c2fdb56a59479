package muster.engine.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import muster.engine.check.FindingException;
import muster.engine.text.UserFiles;

/** A file that is being imported. */
record TextFile(String name, String text) {
  private static final String ID = "bad-import";
  private static final int LONGEST_LINE = 1 << 20;
  private static final Pattern BLANKS = Pattern.compile("[\\h\\uFEFF]+");

  static TextFile read(Path path) {
    String text = new String(UserFiles.read(path, ID), UTF_8);
    TextFile file = new TextFile(path.toString(), BLANKS.matcher(text).replaceAll(" "));
    if (text.indexOf('\0') >= 0) {
      throw file.fault("is not UTF-8 text", "save it as UTF-8, not as UTF-16 or a document");
    }
    if (text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
      throw file.fault(
          "has a line of more than " + LONGEST_LINE + " characters",
          "check that this is the file you meant");
    }
    return file;
  }

  /** With each run of blanks made one space, and none at the ends. */
  List<String> lines() {
    return text.lines().map(String::strip).toList();
  }

  boolean hasLineStarting(Pattern start) {
    return text.lines().anyMatch(line -> start.matcher(line.strip()).lookingAt());
  }

  FindingException fault(String predicate, String fix) {
    return FindingException.error(ID, name + " " + predicate, fix);
  }

  /** The index counts from 0. */
  FindingException fault(int index, String message, String fix) {
    return fault("line " + (index + 1) + ": " + message, fix);
  }
}
