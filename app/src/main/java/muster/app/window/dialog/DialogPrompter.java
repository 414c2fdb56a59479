package muster.app.window.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import muster.app.window.dialog.Prompt.Answer;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Field;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tasks.Pending;
import muster.app.window.ui.Tone;
import muster.engine.ssh.Prompter;

/** Asks in dialogs what an SSH login needs, while the connecting thread waits. */
public final class DialogPrompter implements Prompter {
  /** Not the usual choice: a stray Enter must not trust a key. */
  private static final Choice TRUST = new Choice("Trust and Connect", Role.PLAIN);

  private static final Choice LOG_IN = new Choice("Log In", Role.USUAL);

  private final Dialogs dialogs;
  private final Tasks tasks;

  public DialogPrompter(Dialogs dialogs, Tasks tasks) {
    this.dialogs = dialogs;
    this.tasks = tasks;
  }

  @Override
  public boolean confirmHostKey(String host, String keyType, String fingerprint, Path knownHosts)
      throws InterruptedException {
    String message =
        "You have not connected to it before. Go on only if this is its key, which will then be"
            + " remembered in "
            + knownHosts
            + ".";
    return await(
            Prompt.of(Tone.WARNING, "Trust " + host + "?", message, Choice.CANCEL, TRUST)
                .withDetail(keyType + "\n" + fingerprint))
        .choice()
        .equals(TRUST);
  }

  @Override
  public Optional<String> passphrase(Path key, boolean retry) throws InterruptedException {
    String complaint = retry ? "That passphrase was wrong." : "";
    return secret("Unlock your SSH key", complaint, "Passphrase for " + key);
  }

  @Override
  public Optional<String> password(String user, String host, boolean retry)
      throws InterruptedException {
    String complaint = retry ? host + " refused that password." : "";
    return secret("Log in to " + host, complaint, "Password for " + user + "@" + host);
  }

  @Override
  public Optional<List<String>> keyboardInteractive(
      String user, String host, String instruction, List<Question> questions)
      throws InterruptedException {
    List<Field> fields =
        questions.stream().map(each -> new Field(each.text().strip(), "", !each.echo())).toList();
    return fill(Tone.NOTE, "Log in to " + host + " as " + user, instruction, fields);
  }

  private Optional<String> secret(String title, String complaint, String label)
      throws InterruptedException {
    String message = complaint.isEmpty() ? "What you type is never stored." : complaint;
    Tone tone = complaint.isEmpty() ? Tone.NOTE : Tone.WARNING;
    return fill(tone, title, message, List.of(new Field(label, "", true))).map(List::getFirst);
  }

  private Optional<List<String>> fill(Tone tone, String title, String message, List<Field> fields)
      throws InterruptedException {
    Answer answer =
        await(Prompt.of(tone, title, message, Choice.CANCEL, LOG_IN).withFields(fields));
    return answer.choice().equals(LOG_IN) ? Optional.of(answer.values()) : Optional.empty();
  }

  private Answer await(Prompt prompt) throws InterruptedException {
    BlockingQueue<Answer> answer = new ArrayBlockingQueue<>(1);
    var shown = new AtomicReference<>(Pending.NONE);
    tasks.onUiThread(() -> shown.set(dialogs.ask(prompt, answer::add)));
    try {
      return answer.take();
    } catch (InterruptedException withdrawn) {
      tasks.onUiThread(() -> shown.getAndSet(Pending.NONE).cancel());
      throw withdrawn;
    }
  }
}
