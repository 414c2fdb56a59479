package muster.engine.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownHostsTest {
  private static final String BASE64 = "AAAAC3NzaC1lZDI1NTE5AAAAI" + "A".repeat(43);
  private static final String KEY = " ssh-ed25519 " + BASE64;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          head,NODE1     | node1        | true
          node?          | node12       | false
          node*,!node3   | node2        | true
          node*,!node3   | node3        | false
          10.1.0.*       | 10x1.0.3     | false
          [node*]:2222   | [node1]:2222 | true
          node1          | [node1]:2222 | false
          """)
  void namesMatchAsInSsh(String patterns, String name, boolean found) throws IOException {
    assertThat(find(patterns + KEY, name)).hasSize(found ? 1 : 0);
  }

  @Test
  void aFileFromWindowsReadsLikeACleanOne() throws IOException {
    String text =
        "\uFEFFa" + KEY.replace(' ', '\t') + "\r\n\r\n  @revoked a" + KEY + " a comment \r\n";
    assertThat(find(text, "a"))
        .extracting(entry -> entry.marker() + entry.line())
        .containsExactly("1", "@revoked3");
  }

  @Test
  void damagedLinesDoNotHideTheRest() throws IOException {
    String text =
        String.join(
            "\n",
            "a",
            "a ssh-ed25519 !!",
            "a ssh-ed25519 AA",
            "a ssh-rsa ////////",
            "|1|" + KEY,
            "|1|!|x" + KEY,
            "#a" + KEY,
            "a" + KEY);
    assertThat(find(text, "a")).extracting(KnownHosts.Entry::line).containsExactly(8);
  }

  @Test
  void aHashedEntryHidesItsNameAndMatchesNoOther() throws IOException {
    Path file = folder.resolve("new/known_hosts");
    KnownHosts.append(file, "node1", new PublicKey(BASE64), true);
    assertThat(file).content().doesNotContain("node1");
    assertThat(KnownHosts.find(List.of(file), "node1")).hasSize(1);
    assertThat(KnownHosts.find(List.of(file), "node2")).isEmpty();
  }

  private List<KnownHosts.Entry> find(String text, String name) throws IOException {
    return KnownHosts.find(List.of(Files.writeString(folder.resolve("known_hosts"), text)), name);
  }
}
