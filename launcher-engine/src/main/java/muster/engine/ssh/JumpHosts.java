package muster.engine.ssh;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import muster.engine.host.Background;
import org.jspecify.annotations.Nullable;

/** Keeps one connection to each jump host, for as long as any host behind it is in use. */
final class JumpHosts {
  private final Map<String, Lease> byChain = new HashMap<>();

  /** Joins the connection for this chain, which {@code login} makes if there is none. */
  synchronized Lease lease(String chain, Callable<Connection> login) {
    Lease lease = byChain.get(chain);
    if (lease == null || lease.isLost()) {
      lease = new Lease(chain, login);
      byChain.put(chain, lease);
    }
    lease.holders++;
    return lease;
  }

  /** A shared connection, which each holder releases once. */
  final class Lease {
    private final String chain;
    private final Background<Connection> login;
    private @Nullable Connection connection;
    private int holders;

    private Lease(String chain, Callable<Connection> connect) {
      this.chain = chain;
      login = Background.start("jump " + chain, () -> adopt(connect.call()));
    }

    Connection await() throws IOException, InterruptedException {
      return login.await();
    }

    /** Says whether this was the last holder, which closes the connection. */
    boolean release() {
      Connection unused;
      synchronized (JumpHosts.this) {
        if (--holders > 0) return false;
        byChain.remove(chain, this);
        unused = connection;
      }
      login.cancel();
      if (unused != null) unused.close();
      return true;
    }

    private boolean isLost() {
      return connection != null && !connection.isOpen();
    }

    private Connection adopt(Connection made) {
      synchronized (JumpHosts.this) {
        connection = made;
        if (holders > 0) return made;
      }
      made.close();
      return made;
    }
  }
}
