package muster.engine.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostfileTest {
  private static final List<HostEntry> CLEAN =
      List.of(new HostEntry("a", 2, null, null, null), new HostEntry("b.lab", 3, null, null, null));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a slots=2\nb.lab slots=3\n",
        "a:2\nb.lab:3",
        "\uFEFF# mine\r\na:2\r\n\r\nb.lab:3\r\n",
        "a:2\rb.lab:3\r",
        "  a\tSlots = 2 // fast\nb.lab\u00A0cpu=3 \n# no newline",
        "/* old:\nc:4 */\na count=2\nb.lab:3 slots=3 # /* not a block",
        "a:2\nc:9\nb.lab:3\n^C"
      })
  void filesAsPeopleSaveThemReadLikeCleanOnes(String text) {
    assertThat(Hostfile.parse(text, "nodes")).isEqualTo(CLEAN);
  }

  @Test
  void usersPortsLimitsRangesAndAddressesAreKept() {
    assertThat(
            Hostfile.parse(
                "me@n[1-2] port=2222 max-slots=4\n127.0.0.1:3\nfd00::1 slots=2", "nodes"))
        .containsExactly(
            new HostEntry("n1", 4, 4, "me", 2222),
            new HostEntry("n2", 4, 4, "me", 2222),
            new HostEntry("127.0.0.1", 3, null, null, null),
            new HostEntry("fd00::1", 2, null, null, null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a slot=2               | write slots
          a 3                    | write a slots=3
          a b                    | one host a line
          a slots=two            | "two" is not a number of slots
          a:-1                   | "-1" is not a number of slots
          a:2 slots=3            | both 2 and 3
          a slots=1 cpu=2        | slots is given twice
          a max_slots=2 slots=4  | more than max_slots=2
          a port=0               | not a port
          -oProxyCommand         | not a host name
          $(id)                  | not a host name
          n[1-999999]            | more than 100000
          /* open                | never closed
          """)
  void aBadLineIsNamedWithItsCause(String line, String cause) {
    assertThatThrownBy(() -> Hostfile.parse("/* one\r\ntwo */ ok\n" + line, "nodes"))
        .hasMessageContainingAll("error[bad-hostfile]: nodes line 3", cause);
  }

  @Test
  void aFileThatGivesNoHostsIsRefused(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("nodes");
    assertThatThrownBy(() -> Hostfile.read(file)).hasMessageContaining("no such file");
    Files.writeString(file, "# none\n");
    assertThatThrownBy(() -> Hostfile.read(file)).hasMessageContaining("names no host");
    Files.writeString(file, "a:2\n", StandardCharsets.UTF_16);
    assertThatThrownBy(() -> Hostfile.read(file)).hasMessageContaining("save it as UTF-8");
    Files.write(file, new byte[(32 << 20) + 1]);
    assertThatThrownBy(() -> Hostfile.read(file)).hasMessageContaining("limit of 32 MiB");
  }
}
