package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import muster.engine.check.Finding;
import muster.system.lab.Lab;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PasswordLoginTest extends SshFixture {
  private static final String[] ONLY_KEYBOARD_INTERACTIVE = {
    "UsePAM yes", "PasswordAuthentication no", "KbdInteractiveAuthentication yes"
  };

  @BeforeEach
  void allowNoKey() throws IOException {
    Files.writeString(AUTHORIZED_KEYS, "");
    addAccount("guest", "sh");
    configure("User guest");
  }

  @Test
  void aPasswordIsSharedAmongLikeNamedHostsOnceItIsProved() throws Exception {
    user.willAnswer("typo", PASSWORD);
    assertThat(atOnce(Lab.NODES, this::whoAmI)).hasSize(4).contains("guest@node1", "guest@node4");
    assertThat(user.asked).containsExactly("password guest", "password guest again");
  }

  @Test
  void aPasswordIsNotSentToAHostOfAnotherName() throws Exception {
    user.willAnswer(PASSWORD);
    whoAmI("node1");
    assertThat(refusal("head").id()).isEqualTo("login-denied");
    assertThat(user.asked).containsExactly("password guest", "password guest");
  }

  @Test
  void threeWrongPasswordsEndTheLoginsOfAllHostsAndAreNeverShown() throws Exception {
    user.willAnswer("wrong1", "wrong2", "wrong3", PASSWORD);
    List<Finding> refusals = atOnce(Lab.NODES, this::refusal);
    assertThat(user.asked).hasSize(3);
    assertThat(refusals)
        .allSatisfy(f -> assertThat(f.text()).contains("password").doesNotContain("wrong"));
    assertThat(whoAmI("node1")).as("a later attempt").isEqualTo("guest@node1");
  }

  @Test
  void batchModeAsksNothing() throws Exception {
    configure("User guest", "BatchMode yes");
    assertThat(refusal("node1").message()).contains("a password is needed", "BatchMode");
    assertThat(user.asked).isEmpty();
  }

  @Test
  void aKeyboardInteractivePasswordIsAskedOnce() throws Exception {
    startSshd("node1", ONLY_KEYBOARD_INTERACTIVE);
    startSshd("node2", ONLY_KEYBOARD_INTERACTIVE);
    configure("User guest", "Port 2222");
    user.willAnswer(PASSWORD);
    assertThat(atOnce(List.of("node1", "node2"), this::whoAmI))
        .containsExactly("guest@node1", "guest@node2");
    assertThat(user.asked).containsExactly("password guest");
  }

  @Test
  void aHostsOwnQuestionAfterAKeyIsPutForEachLogin() throws Exception {
    Files.writeString(AUTHORIZED_KEYS, publicHalf(SSH.resolve("id_ed25519")));
    // pam_stress is the one stock module whose prompt is not "Password:".
    lab.change(
        "head",
        "cd /etc/pam.d; cp sshd kept; sed -i '1c auth required pam_stress.so' sshd",
        "cd /etc/pam.d; mv kept sshd");
    startSshd("node1", "UsePAM yes", "AuthenticationMethods publickey,keyboard-interactive");
    configure("User guest", "Port 2222");
    user.willAnswer("123456", "654321");
    assertThat(atOnce(List.of("node1", "node1"), this::whoAmI)).containsOnly("guest@node1");
    assertThat(user.asked).containsExactly("node1 STRESS Password:", "node1 STRESS Password:");
  }
}
