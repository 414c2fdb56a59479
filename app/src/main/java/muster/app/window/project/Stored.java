package muster.app.window.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import muster.engine.Installation;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.project.Draft;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import org.jspecify.annotations.Nullable;

/** The project as it is on disk. */
record Stored(Project project, @Nullable Path file, boolean example, @Nullable FileTime modified) {
  static Stored nothing() {
    return new Stored(ProjectModel.empty(), null, false, null);
  }

  static Stored read(Path file, Installation installation) {
    FileTime modified = modifiedAt(file);
    return new Stored(
        ProjectFile.read(file), file.toAbsolutePath(), isExample(file, installation), modified);
  }

  /** What a draft was made from. It keeps the file's time of then, so a later change is noticed. */
  static Stored behind(Draft draft, Installation installation) {
    Path file = draft.file();
    Project project = new Project(Cluster.EMPTY, List.of(), draft.project().folder());
    if (file == null) return new Stored(project, null, false, null);
    try {
      project = ProjectFile.read(file);
    } catch (FindingException goneOrBroken) {
      // The draft is then all that there is.
    }
    return new Stored(project, file, isExample(file, installation), draft.modified());
  }

  String name() {
    return nameOf(file);
  }

  static String nameOf(@Nullable Path file) {
    if (file == null) return "Untitled";
    return String.valueOf(file.getFileName()).replaceFirst("(\\.muster)?\\.json$", "");
  }

  static @Nullable FileTime modifiedAt(Path file) {
    try {
      return Files.getLastModifiedTime(file);
    } catch (IOException gone) {
      return null;
    }
  }

  static boolean isExample(Path file, Installation installation) {
    Path folder = file.toAbsolutePath().getParent();
    try {
      return folder != null && Files.isSameFile(folder, installation.examplesFolder());
    } catch (IOException eitherIsMissing) {
      return false;
    }
  }
}
