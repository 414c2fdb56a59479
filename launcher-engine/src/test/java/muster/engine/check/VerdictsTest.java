package muster.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import muster.engine.job.Arguments;
import muster.engine.project.JobRequest;
import muster.engine.project.Project;
import muster.engine.text.ShellWords;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/**
 * Command lines with the verdict that each must get, taken the way that {@code muster check} takes
 * them.
 */
class VerdictsTest {
  @TempDir Path folder;

  static List<String> cases() throws IOException {
    return Files.readAllLines(Cases.FOLDER.resolve("cases.jsonl"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void eachLineGetsItsVerdict(String json) throws IOException {
    JsonNode given = new ObjectMapper().readTree(json);
    Files.writeString(folder.resolve("nodes"), given.path("hostfile").asString(""));
    List<Finding> alarms = Cases.alarms(check(given));
    String expected = given.get("expect").asString("");
    if (expected.equals("clean")) {
      assertThat(alarms).as(json).isEmpty();
      return;
    }
    List<String> words = new ArrayList<>();
    given.get("mentions").forEach(word -> words.add(word.asString("").toLowerCase(Locale.ROOT)));
    assertThat(alarms)
        .as(json)
        .filteredOn(finding -> finding.isError() || expected.equals("flagged"))
        .anySatisfy(finding ->
            assertThat((finding.text() + finding.hosts()).toLowerCase(Locale.ROOT))
                .contains(words));
  }

  private List<Finding> check(JsonNode given) {
    Map<String, String> variables = new HashMap<>();
    given
        .path("env")
        .properties()
        .forEach(each -> variables.put(each.getKey(), each.getValue().asString("")));
    String line =
        "--target " + given.get("target").asString("") + " " + given.get("arguments").asString("");
    try {
      Project project = Cases.project(given.get("cluster").asString(""));
      return JobRequest.of(Arguments.split(ShellWords.split(line)), project, folder, variables)
          .check()
          .findings();
    } catch (FindingException e) {
      return e.findings();
    }
  }
}
