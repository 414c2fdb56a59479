package muster.engine.job;

import static muster.engine.Drawings.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import muster.engine.check.FindingException;
import muster.engine.text.ShellWords;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MpirunLineTest {
  private static final String EVERYTHING =
      "--target openmpi-4.1 -np 8 -H 'a:2,n[1-2,4]' --hostfile nodes --map-by node --bind-to core"
          + " --oversubscribe --mca btl '^tcp' -x 'A=b c' -x PATH --wdir /data --tag-output"
          + " --timeout 60 app.jar -np ''";

  @Test
  void everyOptionReachesTheJobAndPrintsBack() {
    Job expected =
        Job.builder()
            .target("openmpi-4.1")
            .ranks(8)
            .hosts(List.of("a:2", "n[1-2,4]"))
            .hostfile("nodes")
            .mapping(Mapping.NODE)
            .binding(Binding.CORE)
            .oversubscribe(true)
            .parameters(Map.of("btl", "^tcp"))
            .environment(Map.of("A", "b c"))
            .forwardedVariables(List.of("PATH"))
            .workingFolder("/data")
            .tagOutput(true)
            .timeout(Duration.ofMinutes(1))
            .command(List.of("app.jar", "-np", ""))
            .build();
    assertThat(job(EVERYTHING)).isEqualTo(expected);
    assertThat(MpirunLine.print(expected)).isEqualTo("mpirun " + EVERYTHING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --np 2                      | -np 2
          -n 2 --n=2                  | -np 2
          -host a --hosts b,c         | -H a,b,c
          -machinefile m              | --hostfile m
          --bynode --pernode          | --map-by node -N 1
          -f m                        | --hostfile m
          -mca btl tcp -mca btl tcp   | --mca btl tcp
          -x OMPI_MCA_btl=tcp         | --mca btl tcp
          -map-by NODE:OVERSUBSCRIBE  | --map-by node --oversubscribe
          --allow-run-as-root -- app  | app
          """)
  void otherSpellingsMeanTheSame(String other, String usual) {
    assertThat(job(other)).isEqualTo(job(usual));
  }

  @Property(seed = "1", tries = 200)
  void theProgramsWordsAreNeverTouched(
      @ForAll @Size(max = 5)
          List<@Chars({'-', 'n', 'x', '@', ':', ' ', '*'}) @StringLength(max = 3) String> command) {
    Job job = Job.builder().ranks(2).command(command).build();
    assertThat(MpirunLine.parse(MpirunLine.words(job), Job.builder().build())).isEqualTo(job);
  }

  @Test
  void optionsOverrideABaseJobAndLeaveTheRest() {
    Job base = job("-np 2 -f nodes --mca btl tcp --mca btl_vader_eager_limit 1k -x A=1 app.jar");
    assertThat(MpirunLine.parse(ShellWords.split("-H a --mca btl_sm_eager_limit 2k -x A"), base))
        .isEqualTo(job("-np 2 -H a --mca btl tcp --mca btl_sm_eager_limit 2k -x A app.jar"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --oversubscibe              | write --oversubscribe
          -np                         | -np needs N
          -np 0                       | from 1 to 1000000
          -np 99999999999             | from 1 to 1000000
          -np 2 -n 3                  | given twice
          --mca btl -np 2             | needs NAME VALUE
          --mca btl=tcp app           | write --mca btl tcp
          --mca btl sm --mca btl tcp  | btl is given twice
          --tag-output=no             | takes no value
          --map-by nod                | write node
          --bind-to nothing           | use one of none, core
          -x =1                       | not the name of a variable
          -H ,                        | names no host
          --target mpich              | not a target
          """)
  void aBadArgumentSaysWhatToWrite(String line, String advice) {
    assertThatThrownBy(() -> job(line))
        .isInstanceOf(FindingException.class)
        .hasMessageContaining(advice);
  }
}
