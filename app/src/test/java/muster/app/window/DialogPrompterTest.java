package muster.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import muster.app.window.dialog.DialogPrompter;
import muster.app.window.dialog.Prompt;
import muster.engine.ssh.Prompter;
import org.junit.jupiter.api.Test;

class DialogPrompterTest {
  private final ManualTasks tasks = new ManualTasks();
  private final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final Prompter prompter = new DialogPrompter(dialogs, tasks);

  @Test
  void aHostKeyShowsItsFingerprintAndEnterDoesNotTrustIt() throws Exception {
    var trusted =
        asking(
            () -> prompter.confirmHostKey("node1", "ssh-ed25519", "SHA256:abc", Path.of("known")));

    assertThat(dialogs.shown().detail()).contains("SHA256:abc");
    assertThat(dialogs.shown().choices()).noneMatch(choice -> choice.role() == Prompt.Role.USUAL);
    dialogs.press("Cancel");
    assertThat(trusted.get()).isFalse();
  }

  @Test
  void aPasswordIsHiddenAndARetrySaysWhy() throws Exception {
    var password = asking(() -> prompter.password("me", "node1", true));

    assertThat(dialogs.shown().message()).contains("refused");
    assertThat(dialogs.shown().fields()).allMatch(Prompt.Field::secret);
    dialogs.press("Log In", "secret");
    assertThat(password.get()).contains("secret");
  }

  @Test
  void aHostsOwnQuestionsEachGetAField() throws Exception {
    var questions =
        List.of(new Prompter.Question("Name: ", true), new Prompter.Question("Code: ", false));
    var answers = asking(() -> prompter.keyboardInteractive("me", "node1", "", questions));

    assertThat(dialogs.shown().fields())
        .extracting(Prompt.Field::secret)
        .containsExactly(false, true);
    dialogs.press("Log In", "me", "123");
    assertThat(answers.get()).contains(List.of("me", "123"));
  }

  @Test
  void stoppingTheLaunchTakesTheQuestionAway() throws Exception {
    asking(() -> prompter.passphrase(Path.of("key"), false)).cancel(true);

    awaitTask();
    assertThat(dialogs.isShowing()).isFalse();
  }

  private <T> Future<T> asking(Callable<T> question) throws InterruptedException {
    var task = new FutureTask<>(question);
    Thread.ofPlatform().daemon().start(task);
    awaitTask();
    return task;
  }

  private void awaitTask() throws InterruptedException {
    while (tasks.settle() == 0) Thread.sleep(5);
  }
}
