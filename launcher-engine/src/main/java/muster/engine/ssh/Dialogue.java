package muster.engine.ssh;

import com.jcraft.jsch.UIKeyboardInteractive;
import com.jcraft.jsch.UserInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import muster.engine.check.FindingException;
import muster.engine.host.HostFindings;
import muster.engine.ssh.Prompter.Question;
import muster.engine.ssh.Secrets.SharedPassword;
import org.jspecify.annotations.Nullable;

/** Answers the password and keyboard-interactive questions of one login. */
final class Dialogue implements UserInfo, UIKeyboardInteractive {
  /** Narrow on purpose: a "One-time password" or a "New password" must never be reused. */
  private static final Pattern ASKS_FOR_PASSWORD =
      Pattern.compile("(?i)(\\S+'s )?password( for \\S+)?:\\s*");

  private final HostSettings host;
  private final Turn turn;
  private final SharedPassword shared;
  private final Function<String, FindingException> denied;
  private @Nullable String given;
  private int timesAsked;
  private String notice = "";

  /** {@code denied} words a failed login, given the reason. */
  Dialogue(
      HostSettings host,
      Turn turn,
      SharedPassword shared,
      Function<String, FindingException> denied) {
    this.host = host;
    this.turn = turn;
    this.shared = shared;
    this.denied = denied;
  }

  /** Lets the waiting logins know how a password that was typed for this one fared. */
  void ended(boolean loggedIn) {
    if (timesAsked == 0) return;
    if (loggedIn) {
      shared.proved = given;
    } else {
      shared.refusedNanos = System.nanoTime();
    }
  }

  @Override
  public String getPassword() {
    String password = turn.ask(this::findPassword);
    given = password;
    return password;
  }

  private String findPassword(Prompter prompter) throws InterruptedException {
    String proved = shared.proved;
    if (proved != null && timesAsked == 0 && !proved.equals(given)) return proved;
    requireUser("a password");
    Long refusedNanos = shared.refusedNanos;
    if ((refusedNanos != null && turn.begunBefore(refusedNanos))
        || timesAsked == host.number("numberofpasswordprompts", 3)) {
      throw noPassword();
    }
    turn.keep();
    return prompter
        .password(host.user(), host.name(), timesAsked++ > 0)
        .orElseThrow(this::noPassword);
  }

  @Override
  public String[] promptKeyboardInteractive(
      String destination, String title, String instruction, String[] prompts, boolean[] echo) {
    String text = HostFindings.printable(notice + "\n" + title + "\n" + instruction).strip();
    // PAM sends its messages as rounds with no question; they belong to the next one.
    notice = prompts.length == 0 ? text : "";
    if (prompts.length == 0) return prompts;
    if (prompts.length == 1 && !echo[0] && ASKS_FOR_PASSWORD.matcher(prompts[0]).matches()) {
      return new String[] {getPassword()};
    }
    List<Question> questions = new ArrayList<>();
    for (int i = 0; i < prompts.length; i++) {
      questions.add(new Question(HostFindings.printable(prompts[i]), echo[i]));
    }
    requireUser("an answer to \"" + questions.getFirst().text().strip() + "\"");
    Optional<List<String>> answers =
        turn.ask(
            prompter -> prompter.keyboardInteractive(host.user(), host.name(), text, questions));
    return answers.orElseThrow(() -> stop("its question was not answered")).toArray(String[]::new);
  }

  private void requireUser(String needed) {
    if (!turn.canAsk()) {
      throw stop(needed + " is needed, but there is no terminal to ask on, or BatchMode is set");
    }
  }

  private LoginStopped noPassword() {
    return stop("the right password was not given");
  }

  private LoginStopped stop(String reason) {
    return new LoginStopped(denied.apply(reason));
  }

  @Override
  public boolean promptPassword(String message) {
    return true;
  }

  @Override
  public @Nullable String getPassphrase() {
    return null;
  }

  @Override
  public boolean promptPassphrase(String message) {
    return false;
  }

  @Override
  public boolean promptYesNo(String message) {
    return false;
  }

  /** A banner from each host would bury the job's output. */
  @Override
  public void showMessage(String banner) {}
}
