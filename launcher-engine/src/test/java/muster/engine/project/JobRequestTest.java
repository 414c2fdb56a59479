package muster.engine.project;

import static muster.engine.Drawings.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.cluster.Cluster;
import muster.engine.job.Arguments;
import muster.engine.job.Job;
import muster.engine.text.ShellWords;
import org.junit.jupiter.api.Test;

class JobRequestTest {
  private static final Path HERE = Path.of("/here");
  private static final Project PROJECT =
      new Project(
          Cluster.EMPTY,
          List.of(
              job("-f nodes --wdir data --mca btl sm --mca pml ob1 --mca mtl ofi app.jar")
                  .toBuilder()
                  .name("solve")
                  .build()),
          Path.of("/project"));

  @Test
  void optionsBeatVariablesWhichBeatTheSavedJob() {
    JobRequest request =
        request("--job solve --mca btl tcp", Map.of("OMPI_MCA_btl", "self", "OMPI_MCA_pml", "cm"));
    assertThat(request.job().parameters())
        .isEqualTo(Map.of("btl", "tcp", "pml", "cm", "mtl", "ofi"));
  }

  @Test
  void eachPathStartsWhereItWasWritten() {
    JobRequest savedProgram = request("--job solve -f mine", Map.of());
    assertThat(savedProgram.baseFolder()).hasToString("/project");
    assertThat(savedProgram.job())
        .returns("/here/mine", Job::hostfile)
        .returns("/project/data", Job::workingFolder);
    JobRequest ownProgram = request("--job solve other.jar", Map.of());
    assertThat(ownProgram.baseFolder()).isEqualTo(HERE);
    assertThat(ownProgram.job().hostfile()).isEqualTo("/project/nodes");
  }

  @Test
  void aMisspeltVariableStopsTheJobButASiteSettingDoesNot() {
    var report =
        request("-np 1", Map.of("OMPI_MCA_BTL", "tcp", "OMPI_MCA_site_setting", "1")).check();
    assertThat(report.findings())
        .extracting(Finding::severity)
        .containsExactly(Severity.ERROR, Severity.NOTE);
    assertThat(report.findings().getFirst().text()).contains("rename it OMPI_MCA_btl");
  }

  @Test
  void aMisspeltJobGetsTheNearestName() {
    assertThatThrownBy(() -> request("--job slove", Map.of())).hasMessageContaining("write solve");
  }

  private static JobRequest request(String line, Map<String, String> environment) {
    return JobRequest.of(Arguments.split(ShellWords.split(line)), PROJECT, HERE, environment);
  }
}
