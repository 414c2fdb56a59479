package muster.engine.ssh;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Asks the user what a login needs. Calls come from background threads, one at a time, and block
 * until answered. An empty answer means that the user declined. Interrupting the calling thread
 * withdraws the question.
 */
public interface Prompter {
  /** Whether to trust, and remember in {@code knownHosts}, a host that has not been seen before. */
  boolean confirmHostKey(String host, String keyType, String fingerprint, Path knownHosts)
      throws InterruptedException;

  /** The passphrase of a key; {@code retry} says that the last one given was wrong. */
  Optional<String> passphrase(Path key, boolean retry) throws InterruptedException;

  /** The password of an account; {@code retry} says that the host refused the last one given. */
  Optional<String> password(String user, String host, boolean retry) throws InterruptedException;

  /** One answer for each of the host's own questions, such as a one-time code. */
  Optional<List<String>> keyboardInteractive(
      String user, String host, String instruction, List<Question> questions)
      throws InterruptedException;

  /** False where nobody can be asked, as with no terminal. No question is then put. */
  default boolean canAsk() {
    return true;
  }

  /** A question that a host asks; {@code echo} says that the answer may be shown as it is typed. */
  record Question(String text, boolean echo) {}
}
