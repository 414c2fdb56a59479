package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.engine.text.ShellWords;
import muster.system.lab.Command;
import muster.system.lab.Command.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The questions of {@code muster run}, on a real terminal that script(1) provides. */
class TerminalLoginTest extends SshFixture {
  private static final String PASSPHRASE = "open sesame";

  @TempDir Path folder;

  @BeforeEach
  void requireAPassphrase() throws IOException {
    Files.writeString(AUTHORIZED_KEYS, publicHalf(newKey("locked", PASSPHRASE)));
    configure("IdentityFile ~/.ssh/locked", "PreferredAuthentications publickey");
  }

  @Test
  void questionsUseTheTerminalThoughEveryStreamIsRedirected() throws Exception {
    Files.delete(KNOWN_HOSTS);
    try (Command session = onTerminal("%s </dev/null >out 2>err")) {
      session.awaitOutput("(yes/no/fingerprint)").type("yes\n");
      session.awaitOutput("Passphrase for").type(PASSPHRASE + "\n").awaitOutput("status 0");
      assertThat(session.finish().out()).contains("SHA256:", " echo ").doesNotContain(PASSPHRASE);
    }
    assertThat(folder.resolve("out")).content().contains("node1");
  }

  @Test
  void theJobsInputDoesNotSwallowThePassphrase() throws Exception {
    try (Command session = onTerminal("%s")) {
      session.awaitOutput("Passphrase for").type(PASSPHRASE + "\n").awaitOutput("status 0");
      assertThat(session.finish().out()).doesNotContain(PASSPHRASE);
    }
  }

  @Test
  void ctrlCAtAPassphraseLeavesTheTerminalEchoing() throws Exception {
    try (Command session = onTerminal("trap : INT; %s")) {
      session.awaitOutput("Passphrase for").type("\u0003").awaitOutput("status 130");
      assertThat(session.finish().out()).contains(" echo ");
    }
  }

  @Test
  void withNoTerminalTheLoginFailsAndSaysWhy() throws Exception {
    ProcessBuilder muster = hello();
    muster.command().addAll(0, List.of("setsid", "--wait"));
    Result result = new Command(muster).finish();
    assertThat(result.status()).isNotZero();
    assertThat(result.err())
        .contains("error[login-denied]: node1", "needs a passphrase", "ssh-add");
  }

  /**
   * Runs a shell line with the job in it, and then shows the terminal's settings and the status.
   */
  private Command onTerminal(String line) {
    ProcessBuilder muster = hello().directory(folder.toFile());
    String script =
        line.formatted(ShellWords.join(muster.command())) + "; s=$?; stty -a; echo status $s";
    muster.environment().put("SHELL", "/bin/sh");
    return new Command(muster.command("script", "--quiet", "--command", script, "/dev/null"));
  }

  private static ProcessBuilder hello() {
    String examples = System.getProperty("muster.home") + "/examples/muster-examples.jar";
    return Command.musterWith(
        "run", "-H", "node1", "java", "-cp", examples, "muster.examples.Hello");
  }
}
