package muster.engine.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import muster.engine.Drawings;
import muster.engine.Samples;
import muster.engine.check.FindingException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** docs/muster.schema.json against the reader, on a file that has every field. */
class SchemaTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String VALUES =
      "[-1, 0, 1, 64, 65, 67, 68, 4095, 65536, 65537, 1000001, 2147483648, 1.5, true, [], {}, \"\", \"x\", \"a/b\", \"a,b\", \"-a b\"]";

  /** What the reader says of a reference that leads nowhere, which no schema can see. */
  private static final Pattern DANGLING =
      Pattern.compile(
          "is not an? (switch|host) of this|a port of|(interface|adapter port) of node|of its own|cannot run over");

  @TempDir Path folder;
  private JsonNode definition;
  private Schema schema;
  private JsonNode sample;

  @BeforeEach
  void load() throws IOException {
    definition = JSON.readTree(Path.of("../docs/muster.schema.json").toFile());
    schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(definition);
    sample = JSON.readTree(Samples.text("project/every-field.muster.json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"six-hosts", "this-computer"})
  void theExamplesFitTheSchema(String name) throws IOException {
    assertThat(
            schema.validate(
                JSON.readTree(Drawings.EXAMPLES.resolve(name + ProjectFile.EXTENSION).toFile())))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', ''",
    "/switches/0, /$defs/switch",
    "/hosts/0, /$defs/host",
    "/hosts/0/ssh, /$defs/ssh",
    "/hosts/0/interfaces/0, /$defs/interface",
    "/hosts/0/adapters/0, /$defs/adapter",
    "/jobs/0, /$defs/job",
    "/layout, /$defs/layout",
    "/layout/positions/lan, /$defs/position"
  })
  void bothKnowTheSameFields(String place, String definedAt) throws IOException {
    ((ObjectNode) sample.at(place)).put("unheard-of", 1);
    assertThat(schema.validate(sample)).isNotEmpty();
    String[] known = complaint(sample).replaceFirst("(?s).*use one of ", "").split(", ", -1);
    assertThat(definition.at(definedAt + "/properties").propertyNames())
        .containsExactlyInAnyOrder(known);
    assertThat(known)
        .allSatisfy(
            name -> assertThat(sample.findValue(name)).as("the sample's " + name).isNotNull());
  }

  @Test
  void bothJudgeEveryChangedAndEveryMissingValueAlike() throws IOException {
    assertThat(schema.validate(sample)).isEmpty();
    List<String> disagreements = new ArrayList<>();
    for (String place : places(sample, "")) {
      List<JsonNode> values = new ArrayList<>(JSON.readTree(VALUES).valueStream().toList());
      values.add(JSON.missingNode());
      for (JsonNode value : values) {
        JsonNode changed = with(JsonPointer.compile(place), value);
        String complaint = complaint(changed);
        boolean fits = schema.validate(changed).isEmpty();
        if (fits != complaint.isEmpty() && !DANGLING.matcher(complaint).find()) {
          disagreements.add(place + " = " + value + ": " + complaint);
        }
      }
    }
    assertThat(disagreements).isEmpty();
  }

  private static List<String> places(JsonNode node, String place) {
    List<String> places = new ArrayList<>(place.isEmpty() ? List.of() : List.of(place));
    node.forEachEntry((name, value) -> places.addAll(places(value, place + "/" + name)));
    for (int at = 0; node.isArray() && at < node.size(); at++) {
      places.addAll(places(node.get(at), place + "/" + at));
    }
    return places;
  }

  private JsonNode with(JsonPointer place, JsonNode value) {
    JsonNode copy = sample.deepCopy();
    if (copy.at(place.head()) instanceof ArrayNode list) {
      list.remove(place.last().getMatchingIndex());
      if (!value.isMissingNode()) list.insert(place.last().getMatchingIndex(), value);
    } else if (copy.at(place.head()) instanceof ObjectNode object) {
      object.remove(place.last().getMatchingProperty());
      if (!value.isMissingNode()) object.set(place.last().getMatchingProperty(), value);
    }
    return copy;
  }

  private String complaint(JsonNode project) throws IOException {
    try {
      ProjectFile.read(Files.writeString(folder.resolve("a.muster.json"), project.toString()));
      return "";
    } catch (FindingException e) {
      return e.getMessage();
    }
  }
}
