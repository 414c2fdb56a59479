package muster.engine.ssh;

import com.jcraft.jsch.JSchAlgoNegoFailException;
import com.jcraft.jsch.JSchRevokedHostKeyException;
import com.jcraft.jsch.JSchSessionDisconnectException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.check.FindingException;
import muster.engine.host.HostFindings;

/** Words what went wrong on the way to a host. Only the start of a message names the host. */
final class Failures {
  private static final Pattern AUTH_FAILED = Pattern.compile("Auth \\w+ for methods '(.*)'");
  private static final String TRY_SSH = "see whether ssh -v HOST gets in";

  private Failures() {}

  static FindingException ofConnect(HostSettings host, IOException cause, int timeoutSeconds) {
    String reason = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT);
    return switch (cause) {
      case UnknownHostException _ ->
          host.error(
              "unknown-host",
              "cannot be found: the name "
                  + (host.hostName().equalsIgnoreCase(host.name()) ? "" : host.hostName() + " ")
                  + "does not resolve",
              "check the spelling, or give the address in the project or in ~/.ssh/config");
      case SocketTimeoutException _ -> timeout(host, timeoutSeconds);
      case ConnectException _ when reason.contains("refused") ->
          host.error(
              "ssh-refused",
              "refused the connection to port " + host.port(),
              "start sshd there, or set the port that it listens on");
      default ->
          host.error(
              "ssh-unreachable",
              "cannot be reached on port " + host.port() + ": " + reason,
              "check that the host is up and that this computer is on its network, or set a jump host");
    };
  }

  static FindingException timeout(HostSettings host, int seconds) {
    return host.error(
        "ssh-timeout",
        "did not answer on port " + host.port() + " within " + seconds + " s",
        "check that the host is up and that no firewall drops SSH; ConnectTimeout sets the wait");
  }

  static FindingException denied(HostSettings host, String reason, List<String> keyAccount) {
    return host.error(
        "login-denied",
        "did not let " + host.user() + " log in: " + reason + "\n" + String.join("\n", keyAccount),
        "check the user name, and install your key there with ssh-copy-id or load it with ssh-add");
  }

  static FindingException ofHandshake(
      HostSettings host, Exception cause, List<String> keyAccount, String lastWords) {
    String message = HostFindings.printable(String.valueOf(cause.getMessage()));
    Matcher auth = AUTH_FAILED.matcher(message);
    if (auth.matches()) {
      return denied(host, "the methods accepted are " + auth.group(1), keyAccount);
    }
    return switch (cause) {
      case JSchRevokedHostKeyException _ -> HostKeyCheck.revoked(host, "your known_hosts");
      case JSchAlgoNegoFailException e ->
          host.error(
              "ssh-algorithms",
              "offered no %s algorithm that is allowed here\noffered: %s"
                  .formatted(e.getAlgorithmName(), HostFindings.printable(e.getServerProposal())),
              "allow one of them in ~/.ssh/config; ChaCha20 and sntrup761 are not available");
      case JSchSessionDisconnectException _ when message.contains("Too many authentication") ->
          host.error(
              "login-denied",
              "did not let " + host.user() + " log in: too many keys or passwords were tried",
              "name the right key with IdentityFile, and set IdentitiesOnly yes");
      case JSchSessionDisconnectException e ->
          host.error(
              "ssh-failed",
              "ended the login: " + HostFindings.printable(e.getDescription()),
              TRY_SSH);
      default ->
          host.error(
              "ssh-failed",
              (cause.getCause() instanceof IOException || message.contains("closed by foreign host")
                      ? "closed the connection before the login was complete"
                      : "could not be logged in to: " + message)
                  + lastWords,
              TRY_SSH);
    };
  }
}
