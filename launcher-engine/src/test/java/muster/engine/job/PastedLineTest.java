package muster.engine.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.engine.Drawings;
import muster.engine.check.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedLineTest {
  private static final Job BLANK = Job.builder().build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mpirun -np 4 --mca btl self,tcp app.jar",
        "-np 4 --mca btl self,tcp app.jar",
        "/opt/ompi/bin/mpiexec -n 4 \\\r\n   -mca btl 'self,tcp' \\ \r\n   app.jar\r\n",
        "> > $ mpirun \u2013np 4 \u2014mca btl \u201Cself,tcp\u201D \\\n> > app.jar",
        "[me@head ~]$ mpirun\u00A0-np\u00A04 --mca btl \u2018self,tcp\u2019 app.jar > out.log 2>&1 &",
        "me@head:~/run$ time mpirun.openmpi -np 4 --mca btl self,tcp app.jar | tee log",
        "# mpirun -np 4 --mca btl self,tcp app.jar",
        "Here's what I ran with mpirun today:\n\nmpirun -np 4 --mca btl\nself,tcp app.jar\nIt hangs.",
        "mpirun -np 4\n  --mca btl self,tcp app.jar # on all nodes",
        "#!/bin/sh\n# mpirun -np 9 old.jar\nN=4\nexport OMPI_MCA_btl=self,tcp\ncd run && $MPIRUN -np ${N} app.jar",
        "OMPI_MCA_btl=\"self,tcp\" mpirun --prefix /opt/ompi --report-bindings -np 4 --bind-to socket app.jar",
        "setenv OMPI_MCA_btl self,tcp; mpirun -np 4 --map-by socket:PE=2 app.jar"
      })
  void aLineReadsTheSameHoweverItTravelled(String text) {
    assertThat(MpirunLine.print(PastedLine.read(text, BLANK).job()))
        .isEqualTo("mpirun -np 4 --mca btl self,tcp app.jar");
  }

  @Test
  void aPrintedLineReadsBackWhateverItsWordsHold() {
    Job job =
        Drawings.job("-N 2 --mca btl ^tcp").toBuilder()
            .command(
                List.of(
                    "app.jar",
                    "it's \u2013 $HOME",
                    "a > b; #c",
                    "mpirun",
                    "two\n-lines \\\n> here"))
            .build();
    assertThat(PastedLine.read(MpirunLine.print(job), BLANK).job()).isEqualTo(job);
  }

  @Test
  void whatIsPassedOverIsExplained() {
    PastedLine line =
        PastedLine.read(
            "mpirun -np $NSLOTS --display-map --rankfile r --map-by ppr:2:node a.jar", BLANK);
    assertThat(line.findings())
        .extracting(Finding::id)
        .containsExactly("unexpanded-variable", "ignored-option", "unsupported-option");
    assertThat(line.job()).isEqualTo(Drawings.job("-N 2 a.jar"));
    assertThat(
            PastedLine.read(
                    "mpirun --target openmpi-4.1 -mca pml ob1 -mca pml ob1 --prtemca plm rsh",
                    BLANK)
                .findings())
        .extracting(Finding::id)
        .containsExactly("bad-argument", "bad-argument");
    assertThatThrownBy(() -> PastedLine.read("mpirun -np 2 'app", BLANK))
        .hasMessageContaining("never closed");
    assertThatThrownBy(() -> PastedLine.read("Thanks!", BLANK))
        .hasMessageContaining("no mpirun line");
  }

  @Test
  void aValueKnowsItsOriginUntilItIsEdited() {
    Job job =
        PastedLine.read("export OMPI_MCA_btl=tcp OMPI_MCA_pml=cm\nmpirun --mca pml ob1", BLANK)
            .job();
    assertThat(Stream.of("btl", "pml", "mtl").map(name -> job.origin(name).text()))
        .containsExactly("the variable OMPI_MCA_btl", "this job", "the default");
    assertThat(job.toBuilder().parameters(Map.of("btl", "sm")).build().origin("btl"))
        .isEqualTo(Origin.JOB);
  }

  @Test
  void aParameterFileReadsAsPeopleSaveItAndWritesBack() {
    String text =
        "\uFEFF# site\r\nbtl = sm\r\n\r\n\tbtl\t=\t\"self,tcp\"  # last wins\r\n--mca pml ob1\r\nmtl=\r\n";
    Job job = ParameterFile.parse(text, "mca-params.conf", BLANK);
    assertThat(ParameterFile.print(job)).isEqualTo("btl = self,tcp\npml = ob1\nmtl =\n");
    assertThat(job.origin("btl").text()).isEqualTo("mca-params.conf line 4");
    assertThatThrownBy(() -> ParameterFile.parse("\nbtl tcp", "f", BLANK))
        .hasMessageContaining("f line 2");
    assertThatThrownBy(() -> ParameterFile.print(BLANK.withParameter("btl", "a\npml = b")))
        .hasMessageContaining("reads back");
  }
}
