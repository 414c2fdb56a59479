package muster.engine.check;

import java.nio.file.Path;
import java.util.List;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;

/** The clusters and tables of cases among this package's resources. */
final class Cases {
  static final Path FOLDER = Path.of("src/test/resources/muster/engine/check");

  private Cases() {}

  static Project project(String cluster) {
    return ProjectFile.read(FOLDER.resolve("clusters/" + cluster + ".muster.json"));
  }

  static List<Finding> alarms(List<Finding> findings) {
    return findings.stream().filter(finding -> finding.severity() != Severity.NOTE).toList();
  }
}
