package muster.engine.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A project's unsaved state, kept against a crash.
 *
 * @param file the one that it was opened from
 * @param modified that file's time when it was opened or last saved
 */
public record Draft(Project project, @Nullable Path file, @Nullable FileTime modified) {
  private static final String VERSION = "1";

  void writeTo(Path target) throws IOException {
    var fields = new Properties();
    fields.setProperty("version", VERSION);
    fields.setProperty("folder", project.folder().toString());
    fields.setProperty("project", ProjectFile.print(project));
    if (file != null) fields.setProperty("file", file.toString());
    if (modified != null) fields.setProperty("modified", modified.toInstant().toString());
    var bytes = new ByteArrayOutputStream();
    fields.store(bytes, "Unsaved work, which Muster offers to recover");
    AtomicFile.write(target, bytes.toByteArray());
  }

  /** Empty if it is damaged, or another version's. */
  static Optional<Draft> read(Path source) {
    var fields = new Properties();
    try (var in = Files.newInputStream(source)) {
      fields.load(in);
      if (!VERSION.equals(fields.getProperty("version"))) return Optional.empty();
      Node root = ProjectFile.tree(fields.getProperty("project", "").getBytes(UTF_8));
      if (ProjectFile.versionOf(root) > ProjectFile.VERSION) return Optional.empty();
      Path inFolder = Path.of(fields.getProperty("folder", ""), "draft");
      String file = fields.getProperty("file");
      String modified = fields.getProperty("modified");
      return Optional.of(
          new Draft(
              ProjectFile.projectOf(root, inFolder),
              file == null ? null : Path.of(file),
              modified == null ? null : FileTime.from(Instant.parse(modified))));
    } catch (IOException | Fault | IllegalArgumentException | DateTimeException unusable) {
      return Optional.empty();
    }
  }
}
