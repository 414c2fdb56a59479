package muster.engine.watch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;

/** A file of rows with tabs between fields, which is replaced in one step. */
final class Rows {
  private final StringBuilder text = new StringBuilder();

  void add(Object... fields) {
    for (int i = 0; i < fields.length; i++) {
      text.append(fields[i].toString().replace('\t', ' ').replace('\n', ' ').replace('\r', ' '));
      text.append(i + 1 < fields.length ? '\t' : '\n');
    }
  }

  void write(Path file) throws IOException {
    Path part = file.resolveSibling(file.getFileName() + ".part");
    Files.write(part, text.toString().getBytes(StandardCharsets.UTF_8));
    Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** A missing file has no rows. */
  static void read(Path file, Consumer<String[]> each) throws IOException {
    try {
      for (String row : Files.readAllLines(file)) each.accept(row.split("\t", -1));
    } catch (NoSuchFileException nothingReported) {
      // No rank got as far as MPI.Init, or none was asked.
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new IOException(file.getFileName() + " is damaged", e);
    }
  }
}
