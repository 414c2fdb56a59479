package muster.transport.tcp;

import static muster.transport.param.Catalog.TCP_PORT_RANGE;

import java.util.Arrays;
import java.util.List;
import muster.libc.Descriptors;
import muster.libc.Errno;
import muster.libc.Sockets;
import muster.transport.Member;
import muster.transport.TransportException;
import muster.transport.path.Nic;

/** The socket on which a rank accepts its peers. */
public record ListeningPort(int fd, int number) {
  /** Takes a port in the user's range: on the one interface that peers dial, or else on all. */
  public static ListeningPort open(Member member, List<Nic> dialled) {
    PortRange ports = PortRange.of(member.parameters());
    int address =
        dialled.size() == 1 ? dialled.getFirst().address().address() : Sockets.ANY_ADDRESS;
    // Neighbours start at different ports, so that they do not race for one.
    int start = Arrays.binarySearch(member.neighbours(), member.rank());
    Sockets sockets = new Sockets();
    int result = Errno.EADDRINUSE;
    for (int i = 0;
        i < ports.count() && (result == Errno.EADDRINUSE || result == Errno.EACCES);
        i++) {
      int fd = sockets.open();
      result = sockets.listen(fd, address, ports.first() + (start + i) % ports.count());
      if (result >= 0) return new ListeningPort(fd, result);
      new Descriptors().close(fd);
    }
    String range = ports.isChosen() ? " from " + ports.first() + " to " + ports.last() : "";
    throw new TransportException(
        "no-free-port",
        "cannot listen on any port"
            + range
            + " on "
            + member.host()
            + ": "
            + Errno.describe(result),
        ports.isChosen()
            ? "raise " + TCP_PORT_RANGE.name() + ": each rank of a host needs a port of its own"
            : "");
  }
}
