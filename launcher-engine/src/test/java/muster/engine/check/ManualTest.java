package muster.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.text.Words;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;
import org.junit.jupiter.api.Test;

/** Keeps the generated parts of the manual current. Rewrite them with -Dmuster.writeDocs=true. */
class ManualTest {
  private static final String MARK = "<!-- ManualTest generates all that follows. -->\n";

  @Test
  void theManualListsEveryRule() throws IOException {
    StringBuilder text = new StringBuilder("\n| Id | Looks for |\n|---|---|\n");
    Checker.RULES.forEach(
        rule -> text.append("| `%s` | %s |\n".formatted(rule.id(), rule.explanation())));
    requireCurrent("rules.md", text.toString());
  }

  @Test
  void theManualListsTheParameters() throws IOException {
    Catalogue catalogue = Catalogue.of(Target.EMBEDDED);
    StringBuilder text =
        new StringBuilder(
            "\n## Muster's runtime\n\n| Name | Value | Default | Level | Meaning |\n|---|---|---|---|---|\n");
    for (Parameter each : Catalog.all()) {
      String also =
          each.synonyms().isEmpty() ? "" : " Also `" + String.join("`, `", each.synonyms()) + "`.";
      String range = each.type() == Parameter.Type.NUMBER ? each.range() : "";
      text.append(
          "| `%s` | %s | %s | %d | %s |\n"
              .formatted(
                  each.name(),
                  Words.of(each.type()) + range,
                  each.defaultValue(),
                  each.level(),
                  each.help() + also));
    }
    text.append(
        "\n## Open MPI's components\n\n| Framework | Component | Versions |\n|---|---|---|\n");
    for (String name : List.of("btl", "pml", "mtl", "plm")) {
      Catalogue.framework(name)
          .orElseThrow()
          .components()
          .forEach((component, versions) ->
              text.append("| `%s` | `%s` | %s |\n".formatted(name, component, versions.text())));
    }
    text.append("\n## Open MPI's common parameters\n\n| Name | Value | Meaning |\n|---|---|---|\n");
    catalogue.all().stream()
        .filter(each -> !each.embedded() && each.level() <= 2)
        .forEach(each ->
            text.append(
                "| `%s` | %s | %s |\n".formatted(each.name(), Words.of(each.type()), each.help())));
    requireCurrent("parameters.md", text.toString());
  }

  private static void requireCurrent(String page, String generated) throws IOException {
    Path file = Path.of("../docs", page);
    String text = Files.readString(file);
    String wanted = text.substring(0, text.indexOf(MARK) + MARK.length()) + generated;
    if (Boolean.getBoolean("muster.writeDocs")) Files.writeString(file, wanted);
    assertThat(Files.readString(file)).isEqualTo(wanted);
  }
}
