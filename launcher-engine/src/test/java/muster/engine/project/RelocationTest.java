package muster.engine.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.text.ShellWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelocationTest {
  @ParameterizedTest
  @CsvSource({
    "app.jar in.jar, /new, /old/a/app.jar in.jar",
    "app.jar, /old, a/app.jar",
    "java -Xmx1g -cp x.jar:/abs/y.jar:. Main -cp z, /new, java -Xmx1g -cp /old/a/x.jar:/abs/y.jar:/old/a Main -cp z",
    "java --class-path=lib Main.java, /new, java --class-path=/old/a/lib /old/a/Main.java",
    "java --add-modules java.sql -jar app.jar, /new, java --add-modules java.sql -jar /old/a/app.jar",
    "bin/solver, /old/a/bin, ./solver",
    "hostname -f, /new, hostname -f"
  })
  void aCommandStillNamesTheSameProgram(String before, String folder, String after) {
    Job job = Job.builder().command(ShellWords.split(before)).build();

    assertThat(moved(job, folder).command()).isEqualTo(ShellWords.split(after));
  }

  @Test
  void aHostfileAndAWorkingFolderStayWhereTheyWere() {
    Job job = moved(Job.builder().hostfile("../hosts").workingFolder("~/out").build(), "/new");

    assertThat(job.hostfile()).isEqualTo("/old/hosts");
    assertThat(job.workingFolder()).isEqualTo("~/out");
  }

  private static Job moved(Job job, String folder) {
    var project = new Project(Cluster.EMPTY, List.of(job), Path.of("/old/a"));
    return Relocation.move(project, Path.of(folder)).jobs().getFirst();
  }
}
