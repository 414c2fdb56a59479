package muster.system.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.Test;

class ProgramsTest extends Launches {
  @Test
  void aNativeCommandKnowsItsRankAndOnlyRankZeroGetsTheInput() {
    Result result =
        run(
            """
            seq 200000 | $RUN -np 2 sh -c 'echo $OMPI_COMM_WORLD_RANK/$OMPI_COMM_WORLD_SIZE $(wc -l) $PWD'
            """);
    assertThat(result.succeeded().out().lines())
        .containsExactlyInAnyOrder("0/2 200000 " + folder, "1/2 0 " + folder);
    assertThat(result.err()).isEmpty();
  }

  @Test
  void aClosedInputIsAnEmptyOne() {
    assertThat(lines("$RUN -np 1 wc -c <&-")).containsExactly("0");
  }

  @Test
  void aSourceFileWithAnInstanceMainRunsAndOneWithErrorsIsReportedOnce() throws IOException {
    Files.writeString(
        folder.resolve("Hi.java"),
        """
        import mpi.MPI;
        void main(String[] a) throws Exception {
          MPI.Init(a); IO.println(a[0] + MPI.COMM_WORLD.getRank()); MPI.Finalize();
        }
        """);
    assertThat(lines("$RUN -np 2 Hi.java hi")).containsExactlyInAnyOrder("hi0", "hi1");
    assertThat(record().resolve("scratch")).doesNotExist();

    Result broken = run("sed -i s/getRank/rank/ Hi.java; $RUN -np 4 Hi.java");
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.err()).startsWith("error[compile]").containsOnlyOnce("cannot find symbol");
  }

  @Test
  void argumentsAndVariablesArriveByteForByteInTheCLocale() {
    String script =
        """
        export LC_ALL=C; mkdir größe
        $RUN -np 1 -x TEXT='ü $HOME' $S echo '' 'a b' '*' "'" é $'\\xff\\n'
        $RUN -np 1 --wdir größe -x V=$'\\xfe' sh -c 'printf %s "$V$1${PWD##*/}" | od -An -tx1' - $'\\x81'
        """;
    assertThat(lines(script))
        .containsExactly("<><612062><2a><27><c3a9><ff0a> ü $HOME é", " fe 81 67 72 c3 b6 c3 9f 65");
  }

  @Test
  void ranksShareTheMemoryAndArePinnedOnlyOnRequest() {
    String[] alone = lines("$RUN -np 1 $S share").getFirst().split(" ");
    String[] shared = lines("$RUN -np 4 $S share").getFirst().split(" ");
    assertThat(shared[0]).isEqualTo("" + Runtime.getRuntime().availableProcessors());
    assertThat(Long.parseLong(shared[1])).isLessThan(Long.parseLong(alone[1]) / 3);

    String own = "${S/java/java -XX:+UseG1GC -Xmx64m}";
    assertThat(lines("$RUN -np 1 --bind-to core " + own + " share").getFirst())
        .matches("[12] " + (64 << 20));
  }

  @Test
  void aRanksChildProcessIsNotTakenForTheRank() {
    assertThat(lines("$RUN -np 2 $S child")).containsExactly("size 1", "size 1");
  }

  @Test
  void aJavaProgramStartedByAScriptJoinsTheJobButASecondOneIsRefused() {
    String java =
        "$MUSTER_JDK/bin/java --enable-native-access=ALL-UNNAMED -cp classes:$(\"$MUSTER\" classpath)";
    Result result = run("J=\"" + java + " ${S##* } size\"; $RUN -np 2 sh -c \"$J; $J\"");
    assertThat(result.out().lines()).containsExactly("size 2", "size 2");
    assertThat(result.err()).startsWith("error[second-program]");
  }

  @Test
  void theSecretAndTheVariablesValuesAreNowhereToBeRead() throws IOException {
    assertThat(lines("$RUN -np 1 -x TOKEN=hunter2 $S secret"))
        .containsExactly("sightings 0, folder false");
    assertThat(record().resolve("events.jsonl"))
        .content()
        .contains("\"version\":1", "TOKEN", "\"status\":0")
        .doesNotContain("hunter2", Files.readString(folder.resolve("secret")));
  }

  @Test
  void aJvmThatRefusesItsOptionsIsQuotedOnce() {
    Result result = run("$RUN -np 3 ${S/java/java -Xmx1k} size");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err())
        .startsWith("error[jvm-start]: rank ")
        .contains("ranks 0-2 on head all failed alike")
        .containsOnlyOnce("Too small maximum heap");
  }

  @Test
  void whatIsMissingIsSaidOnce() {
    Result program = run("$RUN -np 3 no-such-program");
    assertThat(program.status()).isEqualTo(127);
    assertThat(program.err()).containsOnlyOnce("cannot find the program no-such-program");
    assertThat(run("$RUN -np 3 java Absent").err())
        .containsOnlyOnce("Absent is not on the class path")
        .contains("ranks 0-2");
    assertThat(run("$RUN -np 1 --wdir absent true").err()).startsWith("error[missing-folder]");
  }

  @Test
  void aCollectorChosenInTheEnvironmentDoesNotClashWithTheLaunchers() {
    assertThat(lines("JAVA_TOOL_OPTIONS=-XX:+UseG1GC $RUN -np 1 echo ran")).containsExactly("ran");
  }
}
