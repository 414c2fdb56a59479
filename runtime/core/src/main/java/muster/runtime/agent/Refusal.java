package muster.runtime.agent;

import muster.runtime.control.Abort;

/** Why a job cannot start on this host. The message reads on from the host's name. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Abort reason;

  Refusal(String id, int status, String message, String fix) {
    super(message);
    reason = new Abort(id, status, message, fix);
  }

  Abort reason() {
    return reason;
  }
}
