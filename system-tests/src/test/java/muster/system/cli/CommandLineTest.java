package muster.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import muster.engine.job.Option;
import muster.engine.text.ShellWords;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import muster.system.lab.Lab;
import muster.transport.param.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The built product's commands, as a shell sees them. */
class CommandLineTest {
  private static final String HOME = System.getProperty("muster.home");
  private static final String SIX_HOSTS = HOME + "/examples/six-hosts.muster.json";

  @RegisterExtension final Lab lab = new Lab();

  @TempDir Path folder;

  @Test
  void theReferenceCommandsAnswerOnStandardOutput() {
    assertThat(muster("--version").succeeded().out()).matches("muster \\d+\\.\\d+\\.\\d+\n");
    String help = muster("run --help").succeeded().out();
    assertThat(Option.documented())
        .allSatisfy(option -> assertThat(help).contains(option.spellings()));
    String info = muster("info").succeeded().out();
    assertThat(Catalog.all())
        .allSatisfy(parameter -> assertThat(info).contains(parameter.name() + " ("));
    assertThat(muster("info port_range").succeeded().out()).doesNotContain("eager");
  }

  @Test
  void aProgramCompiledAgainstTheClassPathGetsItsArgumentsByteForByte() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Echo.java"),
            """
            public class Echo {
              public static void main(String[] args) throws Exception {
                for (String word : mpi.MPI.Init(args)) {
                  System.out.println(word.chars().mapToObj(Integer::toHexString).toList());
                }
                mpi.MPI.Finalize();
              }
            }
            """);
    String classPath = muster("classpath").succeeded().out().strip();
    Command.run(
            System.getProperty("java.home") + "/bin/javac",
            "-cp",
            classPath,
            "-d",
            folder.toString(),
            source.toString())
        .succeeded();
    ProcessBuilder builder = Command.musterWith().directory(folder.toFile());
    String script =
        """
        mkdir $'\\303\\251' && mv Echo.class $'\\303\\251' && echo expanded >f
        LC_ALL=C "$0" run -np 1 java -cp $'\\303\\251' Echo '' @f '*' -h $'\\303\\251' $'\\377'
        status=$?; rm -r $'\\303\\251'; exit $status
        """;
    builder.command("bash", "-c", script, HOME + "/bin/muster");
    assertThat(new Command(builder).finish().succeeded().out().lines())
        .containsExactly("[]", "[40, 66]", "[2a]", "[2d, 68]", "[e9]", "[dcff]");
  }

  @Test
  void checkPrintsFindingsAsJson() throws IOException {
    Result result =
        muster(
            "check --json --cluster " + ShellWords.quote(SIX_HOSTS) + " -H node[1-2] missing.jar",
            Map.of("OMPI_MCA_btl", "self,sm"));
    assertThat(result.status()).isOne();
    JsonNode finding = new ObjectMapper().readTree(result.out()).get("findings").get(0);
    assertThat(finding.propertyNames())
        .containsExactly("id", "severity", "message", "hosts", "fix");
    assertThat(finding.get("severity").asString("")).isEqualTo("error");
    assertThat(finding.get("hosts"))
        .extracting(each -> each.asString(""))
        .containsExactly("node1", "node2");
  }

  @Test
  void checkShowsWhereASoundJobWouldRun() {
    assertThat(
            muster("check --job conjugate-gradient --cluster " + ShellWords.quote(SIX_HOSTS))
                .succeeded()
                .out())
        .contains("node4: ranks 6-7", "among node[1-4]: tcp on ib0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check --json --np                  | 1 | "id": "bad-argument"
          check -f nodes                     | 1 | error[bad-hostfile]
          check --cluster none.muster.json   | 2 | error[bad-project]
          run                                | 1 | error[no-program]
          run --target openmpi-4.1 app.jar   | 1 | error[cannot-launch-target]
          run --mca blt tcp app.jar          | 1 | fix: --mca btl tcp
          rnu app.jar                        | 2 | fix: write run
          -np 2 app.jar                      | 2 | write muster run
          none.muster.json                   | 2 | there is no file
          ''                                 | 2 | error[no-display]
          """)
  void aMistakeGetsAMessageAndItsStatus(String line, int status, String message) {
    Result result = muster(line, Map.of("DISPLAY", ""));
    assertThat(result.out() + result.err()).contains(message).doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(status);
  }

  @Test
  void aDisplayThatHasGoneGetsAMessage() {
    Result result = muster("", Map.of("DISPLAY", ":31987"));
    assertThat(result.err()).contains("error[no-display]", ":31987").doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void aLocalJobLoadsNoLibraryThatItDoesNotNeed() throws IOException {
    String jar = ShellWords.quote(HOME + "/examples/muster-examples.jar");
    muster(
            "run -np 1 java -cp " + jar + " muster.examples.Hello",
            Map.of("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=" + folder + "/loaded-%p"))
        .succeeded();
    StringBuilder loaded = new StringBuilder();
    try (var logs = Files.newDirectoryStream(folder, "loaded-*")) {
      for (Path log : logs) loaded.append(Files.readString(log));
    }
    assertThat(loaded.toString().lines())
        .anyMatch(line -> line.contains("muster.app.Main"))
        .noneMatch(line -> line.matches(".* (javafx|com\\.fasterxml|com\\.jcraft)\\..*"));
  }

  private Result muster(String line) {
    return muster(line, Map.of());
  }

  private Result muster(String line, Map<String, String> environment) {
    ProcessBuilder builder = Command.musterWith(ShellWords.split(line).toArray(String[]::new));
    builder.directory(folder.toFile()).environment().putAll(environment);
    return new Command(builder).finish();
  }
}
