package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.check.Finding;
import muster.engine.cluster.Login;
import muster.engine.host.HostFindings;
import muster.system.lab.Command;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyLoginTest extends SshFixture {
  private static final Path AGENT = SSH.resolve("agent");

  @Test
  void includeAndMatchAreFollowed() throws Exception {
    Files.write(SSH.resolve("more"), List.of("Match originalhost gpu", "HostName node3"));
    configure("Include more", "Match host elsewhere", "User nobody");
    assertThat(whoAmI("gpu")).isEqualTo("root@node3");
    assertThat(user.asked).isEmpty();
  }

  @Test
  void theProjectsSettingsWinOverTheConfiguration() throws Exception {
    Path key = newKey("project key", "");
    Files.writeString(AUTHORIZED_KEYS, publicHalf(key));
    addAccount("guest", "sh");
    startSshd("node2");
    configure("User nobody", "Port 1");
    Login login = new Login("10.1.0.2", "guest", OTHER_PORT, "~/.ssh/project key", null, null);
    assertThat(sh(connect("second", login), "id -un; echo $SSH_CONNECTION"))
        .startsWith("guest")
        .endsWith("10.1.0.2 2222");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-t ed25519 -a 1", "-t rsa -b 2048 -a 1", "-t ecdsa -m PEM"})
  void aPassphraseIsAskedOnceForAllHosts(String form) throws Exception {
    Path key = newKey("locked", "open sesame", form.split(" "));
    Files.writeString(AUTHORIZED_KEYS, publicHalf(key));
    Files.delete(Path.of(key + ".pub"));
    configure("IdentityFile %d/.ssh/locked");
    user.willAnswer("wrong", "open sesame");
    assertThat(atOnce(Lab.NODES, this::whoAmI)).hasSize(4).contains("root@node4");
    assertThat(user.asked).containsExactly("passphrase locked", "passphrase locked again");
  }

  @Test
  void aKeyThatTheHostWouldNotTakeIsNeverUnlocked() throws Exception {
    Files.delete(Path.of(newKey("unwanted", "secret") + ".pub"));
    configure("IdentityFile ~/.ssh/unwanted", "IdentityFile ~/.ssh/id_ed25519");
    assertThat(whoAmI("node1")).isEqualTo("root@node1");
    assertThat(user.asked).isEmpty();
  }

  @Test
  void aDeclinedPassphraseIsNotAskedAgainAndTheRefusalsFold() throws Exception {
    Files.writeString(AUTHORIZED_KEYS, publicHalf(newKey("locked", "secret")));
    configure("IdentityFile ~/.ssh/locked", "PreferredAuthentications publickey");
    List<Finding> folded = HostFindings.fold(atOnce(Lab.NODES, this::refusal));
    assertThat(user.asked).containsExactly("passphrase locked");
    assertThat(folded).hasSize(1);
    assertThat(folded.getFirst().text())
        .startsWith("error[login-denied]: node[1-4] did not let root log in")
        .contains("locked was not unlocked");
  }

  @Test
  void theAgentSignsUnlessIdentitiesOnlyForbidsIt() throws Exception {
    Path key = newKey("held", "", "-t", "rsa", "-b", "2048");
    Files.writeString(AUTHORIZED_KEYS, publicHalf(key));
    loadIntoAgent(key);
    configure(
        "IdentityAgent " + AGENT,
        "PreferredAuthentications publickey",
        "Host node2 node3",
        "IdentitiesOnly yes",
        "Host node3",
        "IdentityFile ~/.ssh/held.pub");
    assertThat(whoAmI("node1")).isEqualTo("root@node1");
    assertThat(refusal("node2").id()).isEqualTo("login-denied");
    assertThat(whoAmI("node3")).isEqualTo("root@node3");
  }

  @Test
  void aCertificateLogsInFromItsFileAndFromTheAgent() throws Exception {
    Path authority = newKey("authority", "");
    Path key = newKey("certified", "", "-t", "rsa", "-b", "2048");
    Command.run("ssh-keygen", "-s", authority.toString(), "-I", "test", "-n", "root", key + ".pub")
        .succeeded();
    Files.writeString(AUTHORIZED_KEYS, "cert-authority " + publicHalf(authority));
    configure("IdentityFile " + key);
    assertThat(whoAmI("node1")).isEqualTo("root@node1");

    loadIntoAgent(key);
    configure("IdentityAgent " + AGENT);
    assertThat(whoAmI("node2")).isEqualTo("root@node2");
  }

  private void loadIntoAgent(Path key) {
    lab.change(
        "head",
        "ssh-agent -s -a %s >%<s.env; . %<s.env; ssh-add %s; rm %<s".formatted(AGENT, key),
        ". %s.env; kill $SSH_AGENT_PID".formatted(AGENT));
  }
}
