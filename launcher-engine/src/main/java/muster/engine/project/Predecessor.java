package muster.engine.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.engine.check.FindingException;
import muster.engine.text.UserFiles;
import org.jspecify.annotations.Nullable;

/**
 * The file that a save is about to replace. It may not be the one that was opened.
 *
 * @param schema its {@code $schema}, which an editor needs and the save keeps
 */
record Predecessor(@Nullable String schema) {
  /** Refuses a file that a newer Muster may have written, whose fields the save would drop. */
  static Predecessor at(Path file) {
    String schema = null;
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > UserFiles.MAX_BYTES) {
        return new Predecessor(null);
      }
      Node root = ProjectFile.tree(Files.readAllBytes(file));
      int version = ProjectFile.versionOf(root);
      if (version > ProjectFile.VERSION) {
        throw refusal(file + " is a version " + version + " project");
      }
      schema = root.optional("$schema", Node::text);
      ProjectFile.projectOf(root, file);
    } catch (Fault fault) {
      if (fault.isUnknownField()) throw refusal("in " + file + ", " + fault.getMessage());
    } catch (IOException unreadable) {
      // If it cannot be replaced either, the save says so.
    }
    return new Predecessor(schema);
  }

  private static FindingException refusal(String fact) {
    return FindingException.error(
        "newer-project",
        fact + ", and saving over it would drop what this Muster does not know",
        "save under another name");
  }
}
