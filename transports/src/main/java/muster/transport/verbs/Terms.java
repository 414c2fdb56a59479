package muster.transport.verbs;

import java.nio.ByteBuffer;
import muster.libc.verbs.Device;
import muster.libc.verbs.QueuePair;
import muster.transport.param.Catalog;
import muster.transport.param.Parameters;
import muster.transport.path.Gid;
import muster.transport.path.Route.PortPair;

/**
 * What one end of a connection can do. Both ends work to the lesser of each, so unlike cards agree.
 *
 * @param window packets that may be on their way to this end
 * @param readBytes the most that one RDMA read may move
 */
record Terms(
    int mtu, int inlineBytes, int readDepth, int readBytes, int window, boolean globalRoute) {
  static final int ENCODED_BYTES = 6 * Integer.BYTES;
  static final int LARGEST_WINDOW = 32;
  static final int DEEPEST_READ = 4;

  private static final int SMALLEST_WINDOW = 2;
  private static final int LONGEST_READ = 256 << 10;

  /** The peers share the receive buffers; past two each, the adapter itself holds senders back. */
  static Terms of(
      Device.Limits device, Device.PortState port, int inlineBytes, int receiveBuffers, int peers) {
    return new Terms(
        port.mtu(),
        inlineBytes,
        Math.min(DEEPEST_READ, Math.min(device.readsServed(), device.readsIssued())),
        (int) Math.min(LONGEST_READ, port.messageBytes()),
        Math.clamp(receiveBuffers / (2L * peers), SMALLEST_WINDOW, LARGEST_WINDOW),
        port.needsGlobalRoute());
  }

  Terms agreeWith(Terms other) {
    return new Terms(
        Math.min(mtu, other.mtu),
        Math.min(inlineBytes, other.inlineBytes),
        Math.min(readDepth, other.readDepth),
        Math.min(readBytes, other.readBytes),
        Math.min(window, other.window),
        globalRoute || other.globalRoute);
  }

  /** InfiniBand addresses a port by its LID. RoCE has none, and always needs the GIDs. */
  QueuePair.Path pathTo(int queuePair, PortPair ports, Parameters parameters) {
    Gid far = ports.to().gids().getFirst();
    boolean byGid = ports.to().roce() || globalRoute;
    return new QueuePair.Path(
        queuePair,
        ports.to().lid(),
        far.high(),
        far.low(),
        byGid ? ports.from().gids().getFirst().index() : -1,
        (int) parameters.number(Catalog.VERBS_SERVICE_LEVEL),
        mtu,
        readDepth,
        (int) parameters.number(Catalog.VERBS_TIMEOUT));
  }

  ByteBuffer writeTo(ByteBuffer out) {
    return out.putInt(mtu)
        .putInt(inlineBytes)
        .putInt(readDepth)
        .putInt(readBytes)
        .putInt(window)
        .putInt(globalRoute ? 1 : 0);
  }

  static Terms readFrom(ByteBuffer in) {
    return new Terms(
        in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInt() != 0);
  }
}
