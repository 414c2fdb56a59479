package muster.engine.ssh;

import muster.engine.check.FindingException;

/**
 * Carries a finding out through JSch's callbacks. JSch sends an exception's text to the host, so
 * this one's says nothing of the user's files.
 */
final class LoginStopped extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final FindingException reason;

  LoginStopped(FindingException reason) {
    super("login stopped");
    this.reason = reason;
  }

  FindingException reason() {
    return reason;
  }
}
