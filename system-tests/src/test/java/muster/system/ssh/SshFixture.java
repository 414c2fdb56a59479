package muster.system.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Login;
import muster.engine.host.Exchange;
import muster.engine.host.HostShell;
import muster.engine.ssh.SshConnector;
import muster.engine.text.ShellWords;
import muster.system.lab.Command;
import muster.system.lab.Lab;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A connector with a scripted user, and ways to change the lab's SSH set-up for one test. */
abstract class SshFixture {
  static final Path SSH = Lab.HOME.resolve(".ssh");
  static final Path KNOWN_HOSTS = SSH.resolve("known_hosts");
  static final Path AUTHORIZED_KEYS = Lab.FOLDER.resolve("authorized_keys");
  static final String PASSWORD = "lab pässword";
  private static final String PASSWORD_HASH =
      "$6$lab$q9snI8yBdzhcbjqAvBOL5WAHXCoxxrC9UZXeZ5hsSy40K.KX4z1Op6UzilcveHuvB4x8sDhNletzOey60zkaU1";
  static final int OTHER_PORT = 2222;

  @RegisterExtension final Lab lab = new Lab();
  final ScriptedUser user = new ScriptedUser();
  final SshConnector connector = new SshConnector(user);

  interface HostTask<T> {
    T on(String host) throws Exception;
  }

  @BeforeEach
  void restoreSshSetUpAfterwards() {
    lab.afterTest(() ->
        lab.on(
            "head",
            """
            cd /run/lab; rm -rf home/.ssh; cp -r ssh home/.ssh; cp ssh/id_ed25519.pub authorized_keys
            for file in passwd shadow; do kept=$(grep -E '^(root|sshd):' $file); echo "$kept" >$file; done
            """));
  }

  HostShell connect(String host) throws InterruptedException {
    return connect(host, Login.DEFAULT);
  }

  HostShell connect(String host, Login login) throws InterruptedException {
    HostShell shell = connector.connect(host, login);
    lab.afterTest(shell::close);
    return shell;
  }

  /** Logs in and returns "user@host" as the host sees it. */
  String whoAmI(String host) throws IOException, InterruptedException {
    return sh(connect(host), "echo $(id -un)@$(hostname)");
  }

  static String sh(HostShell shell, String script) throws IOException, InterruptedException {
    Exchange done = Exchange.run(shell, List.of("sh", "-c", script), Duration.ofSeconds(60));
    assertThat(done.status()).as(done.err()).isZero();
    return done.out().strip();
  }

  Finding refusal(String host) {
    return failureOf(() -> connect(host));
  }

  static Finding failureOf(ThrowingCallable attempt) {
    FindingException failure = catchThrowableOfType(FindingException.class, attempt);
    assertThat(failure).as("a failure").isNotNull();
    return failure.findings().getFirst();
  }

  static <T> List<T> atOnce(List<String> hosts, HostTask<T> task)
      throws InterruptedException, ExecutionException {
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      List<Future<T>> futures = hosts.stream().map(h -> threads.submit(() -> task.on(h))).toList();
      List<T> results = new ArrayList<>();
      for (Future<T> future : futures) results.add(future.get());
      return results;
    }
  }

  static void configure(String... lines) throws IOException {
    Files.write(SSH.resolve("config"), List.of(lines));
  }

  /** Makes a key pair in ~/.ssh. */
  static Path newKey(String name, String passphrase, String... options) {
    Path key = SSH.resolve(name);
    List<String> words =
        new ArrayList<>(List.of("ssh-keygen", "-q", "-N", passphrase, "-f", key.toString()));
    words.addAll(options.length == 0 ? List.of("-t", "ed25519") : List.of(options));
    Command.run(words.toArray(String[]::new)).succeeded();
    return key;
  }

  static String publicHalf(Path key) throws IOException {
    return Files.readString(Path.of(key + ".pub")).strip();
  }

  /** Adds an account with {@link #PASSWORD} to the lab's own account files. */
  void addAccount(String name, String shell) {
    lab.on(
        "head",
        """
        echo "%1$s:x:1000:1000::/:$(command -v %2$s)" >>/etc/passwd
        echo '%1$s:%3$s:20000::::::' >>/etc/shadow
        """
            .formatted(name, shell, PASSWORD_HASH));
  }

  /** Starts a second sshd on {@link #OTHER_PORT}; the options come before the lab's own. */
  void startSshd(String host, String... options) {
    String shared = "/run/lab/sshd_" + host;
    lab.change(
        host,
        "printf '%%s\\n' %s | cat - /run/lab/sshd_config >%s; /usr/sbin/sshd -f %<s -o PidFile=%<s.pid -p %d"
            .formatted(ShellWords.join(List.of(options)), shared, OTHER_PORT),
        "kill $(cat %s.pid); rm -f %<s %<s.pid".formatted(shared));
    await().pollDelay(Duration.ZERO).until(() -> Path.of(shared + ".pid").toFile().length() > 0);
  }
}
