package muster.engine.ssh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks on the controlling terminal, leaving standard input and output to the job. */
public final class TerminalPrompter implements Prompter {
  @Override
  public boolean canAsk() {
    return Terminal.exists();
  }

  @Override
  public boolean confirmHostKey(String host, String keyType, String fingerprint, Path knownHosts)
      throws InterruptedException {
    String question =
        "%s has not been seen before. Its %s key has the fingerprint%n  %s%nTrust it and add it to %s? (yes/no/fingerprint) "
            .formatted(host, keyType, fingerprint, knownHosts);
    while (true) {
      String answer = Terminal.ask(question, true).orElse("no").strip();
      if (answer.equalsIgnoreCase("yes") || answer.equals(fingerprint)) return true;
      if (answer.matches("(?i)|no?|SHA256:.*")) return false;
      question = "Type yes, no or the fingerprint: ";
    }
  }

  @Override
  public Optional<String> passphrase(Path key, boolean retry) throws InterruptedException {
    return Terminal.ask(
        (retry ? "Wrong passphrase. " : "") + "Passphrase for " + key + ": ", false);
  }

  @Override
  public Optional<String> password(String user, String host, boolean retry)
      throws InterruptedException {
    return Terminal.ask(
        (retry ? "Refused. " : "") + "Password for " + user + "@" + host + ": ", false);
  }

  @Override
  public Optional<List<String>> keyboardInteractive(
      String user, String host, String instruction, List<Question> questions)
      throws InterruptedException {
    List<String> answers = new ArrayList<>();
    for (Question question : questions) {
      String heading = answers.isEmpty() && !instruction.isEmpty() ? instruction + "\n" : "";
      // The prefix keeps a host from passing its question off as one of ours.
      Optional<String> answer =
          Terminal.ask(heading + "(" + user + "@" + host + ") " + question.text(), question.echo());
      if (answer.isEmpty()) return Optional.empty();
      answers.add(answer.get());
    }
    return Optional.of(answers);
  }
}
