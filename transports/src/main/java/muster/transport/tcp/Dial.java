package muster.transport.tcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import muster.libc.Errno;
import muster.libc.Sockets;
import muster.transport.TransportException;
import muster.transport.path.Route.Candidate;

/** The attempts to reach one peer, an address after another, and what to tell the user of them. */
final class Dial {
  private final String ownHost;
  private final String host;
  private final int peer;
  private final int port;
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();

  /** Addresses that have failed for another rank of that host go last, to spare their deadline. */
  Dial(
      String ownHost,
      String host,
      int peer,
      int port,
      List<Candidate> bestFirst,
      Set<Integer> failedAddresses) {
    this.ownHost = ownHost;
    this.host = host;
    this.peer = peer;
    this.port = port;
    List<Candidate> last = new ArrayList<>();
    for (Candidate each : bestFirst) {
      (failedAddresses.contains(each.to().address().address()) ? last : candidates).add(each);
    }
    candidates.addAll(last);
  }

  /** Starts to connect to the current address. */
  Handshake connect(Credentials credentials, Sockets sockets) {
    int fd = sockets.open();
    Handshake handshake = new Handshake(credentials, sockets, fd, peer);
    int result =
        sockets.connect(
            fd, current().from().address().address(), current().to().address().address(), port);
    if (result < 0) handshake.fail(Errno.describe(result));
    return handshake;
  }

  Candidate current() {
    return candidates.get(failures.size());
  }

  /** Gives up the current address, and returns whether there is another. */
  boolean moveOn(String why) {
    failures.add("at " + describe(current()) + ": " + why);
    return failures.size() < candidates.size();
  }

  boolean hasPassedOver() {
    return !failures.isEmpty();
  }

  String passedOver() {
    return whatFailed() + "; using " + describe(current()) + " instead";
  }

  TransportException unreachable() {
    return new TransportException(
        TransportException.UNREACHABLE,
        whatFailed(),
        "if a firewall is the cause, allow TCP from "
            + candidates.getFirst().from().address().subnet()
            + " on "
            + host
            + ", or choose another network with --mca btl_tcp_if_include");
  }

  private String whatFailed() {
    return ownHost + " cannot connect to " + host + " " + String.join("; nor ", failures);
  }

  private static String describe(Candidate candidate) {
    return candidate.to().address().dotted() + " (" + candidate.to().name() + ")";
  }
}
