package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import muster.engine.host.Background;
import muster.engine.host.Exchange;
import muster.engine.host.HostShell;
import muster.engine.host.ShellProcess;
import muster.system.lab.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest extends SshFixture {
  private static final Duration DEADLINE = Duration.ofSeconds(60);

  @ParameterizedTest
  @ValueSource(strings = {"bash", "sh", "tcsh", "fish"})
  void wordsArriveWholeThroughAnyNoisyLoginShell(String loginShell) throws Exception {
    addAccount("guest", loginShell);
    lab.change(
        "node1",
        """
        mkdir -p /tmp/guest/.config/fish; cd /tmp/guest
        for file in .bashrc .cshrc .config/fish/config.fish; do
          echo "printf 'Welcome\\nno newline'; sh -c 'printf warning >&2'" >$file
        done
        chown -R 1000 .
        accounts=$(sed '/^guest/s|:/:|:/tmp/guest:|' /etc/passwd); echo "$accounts" >/etc/passwd
        """,
        "rm -r /tmp/guest");
    configure("User guest");
    List<String> words =
        List.of(
            "",
            " a  b ",
            "it's",
            "\"$HOME\"",
            "`id`",
            "a\\\\b\\",
            "!!",
            "*",
            "one\n\ntwo\n",
            "\t\r",
            "é∑",
            "~",
            "x".repeat(50_000));
    List<String> command = new ArrayList<>(List.of("printf", "[%s]"));
    command.addAll(words);

    assertThat(Exchange.run(connect("node1"), command, DEADLINE))
        .isEqualTo(new Exchange(0, "[" + String.join("][", words) + "]", ""));
  }

  @Test
  void bytesPassBothWaysUnchanged() throws Exception {
    byte[] sent = new byte[5 << 20];
    new Random(1).nextBytes(sent);
    ShellProcess cat = connect("node1").start(List.of("cat"));
    Background<byte[]> received = Background.start("reader", cat.stdout()::readAllBytes);
    try (OutputStream stdin = cat.stdin()) {
      stdin.write(sent);
    }
    assertThat(received.await(DEADLINE)).isEqualTo(sent);
    assertThat(cat.waitFor()).isZero();
  }

  @Test
  void oneConnectionRunsManyCommandsAndReportsHowEachEnded() throws Exception {
    HostShell shell = connect("node1");
    for (int status = 0; status < 15; status++) {
      assertThat(Exchange.run(shell, List.of("sh", "-c", "echo why >&2; exit " + status), DEADLINE))
          .isEqualTo(new Exchange(status, "", "why\n"));
    }
    assertThat(shell.start(List.of("sh", "-c", "kill -TERM $$")).waitFor()).isEqualTo(143);
    assertThat(shell.start(List.of("no-such-program")).waitFor()).isEqualTo(127);
  }

  @Test
  void killEndsAProgramThatIgnoresItsInput() throws Exception {
    addAccount("guest", "sh");
    configure("User guest");
    ShellProcess sleeper = connect("node1").start(List.of("sh", "-c", "echo; exec sleep 600"));
    assertThat(sleeper.stdout().read()).isEqualTo('\n');
    ProcessHandle sleep =
        ProcessHandle.allProcesses()
            .filter(process -> process.info().commandLine().orElse("").endsWith("sleep 600"))
            .findFirst()
            .orElseThrow();
    sleeper.kill();
    assertThat(sleeper.waitFor()).isEqualTo(137);
    await().until(() -> !sleep.isAlive());
  }

  @Test
  void anAccountWithNoShellIsReportedInItsOwnWords() throws Exception {
    addAccount("guest", "/usr/sbin/nologin");
    configure("User guest");
    String examples = System.getProperty("muster.home") + "/examples/muster-examples.jar";
    assertThat(
            Command.muster("run", "-H", "node1", "java", "-cp", examples, "muster.examples.Hello")
                .err())
        .contains("error[no-shell]: node1", "not available");
  }
}
