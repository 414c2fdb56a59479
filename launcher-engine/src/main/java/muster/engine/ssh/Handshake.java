package muster.engine.ssh;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Session;
import java.io.IOException;
import muster.engine.host.Background;

/** Takes one connection from nothing to logged in. */
final class Handshake {
  private final HostSettings host;
  private final Link link;
  private final Turn turn;
  private final Keys keys;
  private final Dialogue dialogue;

  Handshake(HostSettings host, Link link, Turn turn, Secrets secrets) {
    this.host = host;
    this.link = link;
    this.turn = turn;
    keys = new Keys(host, turn, secrets::keyFile);
    dialogue =
        new Dialogue(
            host,
            turn,
            secrets.password(host),
            reason -> Failures.denied(host, reason, keys.account()));
  }

  Connection run(int timeoutSeconds) throws InterruptedException {
    Background<Connection> login =
        Background.start("ssh " + host.name(), () -> logIn(timeoutSeconds));
    boolean done = false;
    try {
      Connection connection = login.await();
      done = true;
      return connection;
    } catch (IOException e) {
      throw Failures.ofHandshake(host, e, keys.account(), "");
    } finally {
      if (!done) {
        login.cancel();
        link.close();
      }
    }
  }

  private Connection logIn(int timeoutSeconds)
      throws IOException, InterruptedException, JSchException {
    Session session = new JSch().getSession(host.user(), host.hostName(), host.port());
    Connection connection = new Connection(host, session, link, timeoutSeconds);
    HostKeyCheck hostKeys = new HostKeyCheck(host, turn, connection::hostKeyPassed);
    session.setHostKeyRepository(hostKeys);
    session.setConfig("StrictHostKeyChecking", "yes");
    host.value("hostkeyalias").ifPresent(session::setHostKeyAlias);
    session.setIdentityRepository(keys);
    session.setUserInfo(dialogue);
    Algorithms.apply(host, hostKeys, session);
    try {
      connection.open();
      return connection;
    } catch (LoginStopped e) {
      throw e.reason();
    } catch (JSchException e) {
      int overran = connection.overranSeconds();
      throw overran > 0
          ? Failures.timeout(host, overran)
          : Failures.ofHandshake(host, e, keys.account(), link.lastWords());
    } finally {
      dialogue.ended(connection.isOpen());
      turn.end();
      if (!connection.isOpen()) connection.close();
    }
  }
}
