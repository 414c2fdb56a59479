package muster.transport.guest;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import muster.transport.Member;
import muster.transport.TransportException;
import muster.transport.TransportKind;
import muster.transport.path.HostFacts;
import muster.transport.path.LiveInterfaces;
import muster.transport.path.Nic;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;
import muster.transport.path.Route.Candidate;
import muster.transport.tcp.GateCall;
import muster.transport.tcp.ListeningPort;
import muster.transport.tcp.Proofs;

/**
 * A rank's side towards other jobs: the interfaces that the user allows, and the paths from them.
 */
public final class Porch {
  private static final int KEY_BYTES = 18;

  /** Keeps a port's name within MPI's limit. */
  private static final int MOST_INTERFACES = 16;

  private final Member member;
  private final PathChooser chooser;
  private final HostFacts own;
  private final List<Nic> usable;
  private final long machine = machine();

  public Porch(Member member) {
    this.member = member;
    chooser = new PathChooser(member.parameters());
    if (!chooser.allows(TransportKind.TCP)) {
      throw new TransportException(
          "no-route", "ranks of different worlds talk over tcp, which btl leaves out", "");
    }
    own = new HostFacts(member.host(), LiveInterfaces.list(), true);
    usable = chooser.usable(own, true);
  }

  /** A number that tells nothing of the text, and that no other text is likely to have. */
  public static long digest(String text) {
    byte[] purpose = "identity".getBytes(StandardCharsets.US_ASCII);
    return ByteBuffer.wrap(new Proofs(text).prove(false, purpose, purpose)).getLong();
  }

  private static long machine() {
    try {
      return digest(
          Files.readString(Path.of("/proc/sys/kernel/random/boot_id"))
              + Files.readSymbolicLink(Path.of("/proc/self/ns/net")));
    } catch (IOException hidden) {
      return digest(LiveInterfaces.list().toString());
    }
  }

  public ListeningPort listen() {
    return ListeningPort.open(member, usable);
  }

  /** With a new key. */
  public Address addressOf(ListeningPort port) {
    List<Nic> shown = usable.stream().filter(nic -> !nic.looksHostOnly()).toList();
    if (usable.size() <= MOST_INTERFACES || shown.isEmpty()) shown = usable;
    return new Address(
        member.host(),
        machine,
        port.number(),
        shown.subList(0, Math.min(shown.size(), MOST_INTERFACES)),
        Base64.getUrlEncoder().encodeToString(Proofs.randomBytes(KEY_BYTES)));
  }

  public GateCall call(Address gate) {
    return new GateCall(member, gate.host(), gate.port(), pathsTo(gate), gate.key());
  }

  boolean isHere(Address address) {
    return address.machine() == machine;
  }

  /** Throws if there is none. */
  List<Candidate> pathsTo(Address address) {
    String why = "the two jobs allow no interface in common";
    if (isHere(address)) {
      for (Nic near : usable) {
        for (Nic far : address.nics()) {
          if (near.address().equals(far.address())) return List.of(new Candidate(near, far));
        }
      }
    } else {
      HostFacts there = new HostFacts(address.host(), address.nics(), true);
      Route route = chooser.overTcp(own, there, false, List.of());
      if (!route.candidates().isEmpty()) return member.detours().reorder(route.candidates());
      why = String.join("; ", route.ruledOut());
    }
    throw new TransportException(
        "no-route",
        member.host() + " cannot reach " + address.host() + ": " + why,
        "allow a network that the hosts share");
  }

  String interfaceAt(int address) {
    for (Nic nic : usable) {
      if (nic.address().address() == address) return nic.name();
    }
    return Nic.LOOPBACK.name();
  }
}
