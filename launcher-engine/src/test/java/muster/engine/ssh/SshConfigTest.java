package muster.engine.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.engine.cluster.Login;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The configuration as it is read where no ssh is installed. */
class SshConfigTest {
  private static final String CONFIG =
      """
      Host gpu*
        HostName %h.example.org
        PORT = 2200
        IdentityFile "/keys/%r key"
        ProxyCommand nc %h %p
      Host *
      \tUser\tbatch
        Port 22
        ConnectTimeout 7
      """;

  @TempDir Path folder;

  @Test
  void theFirstValueWinsAndTokensAreExpanded() throws IOException {
    HostSettings host = read("\uFEFF" + CONFIG.replace("\n", "\r\n"), "gpu1", Login.DEFAULT);
    assertThat(host.proxyCommand()).contains("nc gpu1.example.org 2200");
    assertThat(host.keyFiles()).containsExactly(Path.of("/keys/batch key"));
    assertThat(host.number("connecttimeout", 0)).isEqualTo(7);
    assertThat(read("\uFEFF" + CONFIG, "node1", Login.DEFAULT).port()).isEqualTo(22);
  }

  @Test
  void theProjectsSettingsComeFirst() throws IOException {
    HostSettings host =
        read(CONFIG, "first", new Login("me@gpu1", null, 23, "/mine", "a, b", null));
    assertThat(host.port()).isEqualTo(23);
    assertThat(host.keyFiles()).containsExactly(Path.of("/mine"), Path.of("/keys/me key"));
    assertThat(host.value("proxyjump")).contains("a,b");
  }

  @Test
  void whatWouldBeMisreadIsRefused() {
    assertThatThrownBy(() -> read("Match user x\n  Port 1\n", "node1", Login.DEFAULT))
        .hasMessageContaining("install OpenSSH's client");
  }

  @Test
  void aJumpChainIsTakenFromItsEnd() {
    assertThat(Destination.lastOf("a,b,me@[fd00::1]:2200"))
        .isEqualTo(new Destination("fd00::1", "fd00::1", "me", 2200, null, "a,b"));
  }

  @Test
  void noPartOfALoginCanBeAnOptionOrShellSyntax() {
    assertThatThrownBy(() -> Destination.of("a", new Login(null, "$(id)", null, null, null, null)))
        .hasMessageContaining("not a valid user");
    assertThatThrownBy(() -> Destination.of("a", new Login(null, null, null, null, "b,-v", null)))
        .hasMessageContaining("not a valid jump host");
  }

  private HostSettings read(String text, String name, Login login) throws IOException {
    return SshConfig.withoutSsh(
        Destination.of(name, login), Files.writeString(folder.resolve("config"), text));
  }
}
