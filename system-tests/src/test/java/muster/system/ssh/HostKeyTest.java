package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.check.Finding;
import muster.system.lab.Command;
import muster.system.lab.Lab;
import org.junit.jupiter.api.Test;

class HostKeyTest extends SshFixture {
  private static final Path HOST_KEY = Lab.FOLDER.resolve("host_key");

  @Test
  void anAcceptedKeyIsAppendedInAFormThatSshReads() throws Exception {
    String before = "# mine\r\nnot a valid line\nother " + publicHalf(newKey("other", ""));
    Files.writeString(KNOWN_HOSTS, before);
    configure("HashKnownHosts yes");
    user.willAnswer("yes");
    assertThat(atOnce(List.of("node1", "node1"), this::whoAmI)).containsOnly("root@node1");

    String fingerprint = Command.run("ssh-keygen", "-lf", HOST_KEY + ".pub").out().split(" ")[1];
    assertThat(user.asked).containsExactly("trust node1 " + fingerprint);
    assertThat(Files.readString(KNOWN_HOSTS)).startsWith(before + "\n|1|").hasLineCount(4);
    sshAccepts("node1").succeeded();
  }

  @Test
  void aDeclinedKeyIsNotRemembered() throws Exception {
    Files.delete(KNOWN_HOSTS);
    assertThat(refusal("node1").id()).isEqualTo("host-key-unknown");
    assertThat(KNOWN_HOSTS).doesNotExist();
  }

  @Test
  void strictHostKeyCheckingDecidesWithoutAsking() throws Exception {
    Files.delete(KNOWN_HOSTS);
    configure(
        "HashKnownHosts no",
        "Host node1",
        "StrictHostKeyChecking yes",
        "Host node2",
        "StrictHostKeyChecking accept-new");
    assertThat(refusal("node1").message()).contains("StrictHostKeyChecking");
    assertThat(whoAmI("node2")).isEqualTo("root@node2");
    assertThat(Files.readString(KNOWN_HOSTS)).startsWith("node2 ssh-ed25519 ").hasLineCount(1);
    assertThat(user.asked).isEmpty();
  }

  @Test
  void aChangedKeyIsRefusedAndItsFixWorks() throws Exception {
    know("# first", "node1 " + publicHalf(newKey("old", "")));
    configure("StrictHostKeyChecking no");
    Finding changed = refusal("node1");
    assertThat(changed.id()).isEqualTo("host-key-changed");
    assertThat(changed.message()).contains(KNOWN_HOSTS + ":2");

    lab.on("head", changed.fix().substring(changed.fix().indexOf("ssh-keygen")));
    assertThat(whoAmI("node1")).isEqualTo("root@node1");
  }

  @Test
  void aRevokedKeyIsRefusedEvenWhereItIsAlsoKnown() throws Exception {
    know("node1 " + publicHalf(HOST_KEY), "@revoked * " + publicHalf(HOST_KEY));
    assertThat(refusal("node1").id()).isEqualTo("host-key-revoked");
  }

  @Test
  void aHostWithSeveralKeysIsAskedForTheKnownOne() throws Exception {
    Path rsa = newKey("host_rsa", "", "-t", "rsa", "-b", "2048");
    startSshd("head", "HostKey " + rsa);
    know("[head]:2222 " + publicHalf(rsa));
    configure("Port 2222");
    assertThat(whoAmI("head")).isEqualTo("root@head");
    assertThat(user.asked).isEmpty();
  }

  @Test
  void aHostThatShowsOnlyAnotherTypeOfKeyIsRefusedAsSshRefusesIt() throws Exception {
    know("node1 " + publicHalf(newKey("old", "", "-t", "ecdsa")));
    assertThat(sshAccepts("node1").err()).contains("IDENTIFICATION HAS CHANGED");
    assertThat(refusal("node1").id()).isEqualTo("host-key-changed");
  }

  @Test
  void anAliasIsFoundHashedInASecondFile() throws Exception {
    Path second = SSH.resolve("more hosts");
    Files.writeString(second, "cluster " + publicHalf(HOST_KEY) + "\n");
    Command.run("ssh-keygen", "-H", "-f", second.toString()).succeeded();
    know("node1 " + publicHalf(newKey("old", "")));
    configure("HostKeyAlias cluster", "UserKnownHostsFile ~/.ssh/known_hosts \"" + second + "\"");
    assertThat(whoAmI("node1")).isEqualTo("root@node1");
    assertThat(user.asked).isEmpty();
  }

  @Test
  void aHostCertificateIsTrustedOnlyForItsOwnNames() throws Exception {
    Path authority = newKey("authority", "");
    Path key = newKey("host", "");
    Command.run(
            "ssh-keygen", "-s", authority.toString(), "-h", "-I", "h", "-n", "head", key + ".pub")
        .succeeded();
    startSshd("head", "HostKey " + key, "HostCertificate " + key + "-cert.pub");
    know("@cert-authority * " + publicHalf(authority));
    configure("Port 2222");
    assertThat(whoAmI("head")).isEqualTo("root@head");
    assertThat(user.asked).isEmpty();
    assertThat(refusal("192.168.1.200").id()).isEqualTo("host-key-unknown");
  }

  private static void know(String... lines) throws IOException {
    Files.write(KNOWN_HOSTS, List.of(lines));
  }

  private static Command.Result sshAccepts(String host) {
    return Command.run("ssh", "-o", "StrictHostKeyChecking=yes", host, "true");
  }
}
