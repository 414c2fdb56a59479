package muster.system.ssh;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import muster.engine.ssh.Prompter;

/** Gives prepared answers in order, declines when they run out, and notes what was asked. */
final class ScriptedUser implements Prompter {
  final List<String> asked = new CopyOnWriteArrayList<>();
  private final Queue<String> answers = new ConcurrentLinkedQueue<>();

  void willAnswer(String... next) {
    answers.addAll(List.of(next));
  }

  @Override
  public boolean confirmHostKey(String host, String keyType, String fingerprint, Path knownHosts) {
    return answer("trust " + host + " " + fingerprint).equals(Optional.of("yes"));
  }

  @Override
  public Optional<String> passphrase(Path key, boolean retry) {
    return answer("passphrase " + key.getFileName() + (retry ? " again" : ""));
  }

  @Override
  public Optional<String> password(String user, String host, boolean retry) {
    return answer("password " + user + (retry ? " again" : ""));
  }

  @Override
  public Optional<List<String>> keyboardInteractive(
      String user, String host, String instruction, List<Question> questions) {
    return answer(host + " " + questions.getFirst().text().strip()).map(List::of);
  }

  private Optional<String> answer(String question) {
    asked.add(question);
    return Optional.ofNullable(answers.poll());
  }
}
