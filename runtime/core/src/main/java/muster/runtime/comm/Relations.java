package muster.runtime.comm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import muster.runtime.data.BuiltIn;
import muster.runtime.data.TypeMap;
import muster.runtime.group.ProcessGroup;
import muster.runtime.message.Messenger;
import muster.transport.Member;
import muster.transport.guest.Contact;
import muster.transport.guest.Guests;

/** A rank's ties to guests, the processes of other worlds, from introduction to farewell. */
public final class Relations {
  private final Messenger messenger;
  private final Member member;

  private final Set<Communicator> withGuests = ConcurrentHashMap.newKeySet();

  Relations(Messenger messenger) {
    this.messenger = messenger;

    member = messenger.member();
  }

  long world() {
    return member.worldId();
  }

  /** The same on every process. */
  long idOf(int peer) {
    return peer < member.size() ? world() + peer : guests().idOf(peer);
  }

  boolean hasGuests(ProcessGroup group) {
    return group.highestPeer() >= member.size();
  }

  void made(Communicator comm) {
    if (hasGuests(comm.whole().group())) withGuests.add(comm);
  }

  void freed(Communicator comm) {
    withGuests.remove(comm);
    withGuests.remove(comm.local());
    withGuests.remove(comm.whole());
  }

  byte[] ownContact() {

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      messenger.openToGuests().own().write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The peer numbers of a row of contacts. */
  int[] admit(byte[] contacts) {
    IntStream.Builder peers = IntStream.builder();
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(contacts))) {
      while (in.available() > 0) peers.add(messenger.admit(Contact.read(in)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return peers.build().toArray();
  }

  /**
   * Frees a communicator once all its ranks have come. Unless another still joins some of them, the
   * connections between its worlds end, and with them the effect of one's failure on the other.
   */
  void disconnect(Communicator comm) {
    ProcessGroup others = comm.isInter() ? comm.remoteGroup() : comm.group();
    Set<Integer> leaving = new HashSet<>();
    for (int rank = 0; rank < others.size(); rank++) {
      if (others.peer(rank) >= member.size()) leaving.add(others.peer(rank));
    }
    freed(comm);
    boolean tied =
        withGuests.stream()
            .anyMatch(each -> leaving.stream().anyMatch(each.whole().group()::contains));
    int[] anyTied = {tied ? 1 : 0};
    comm.whole().reductions().allReduce(null, anyTied, 1, TypeMap.INT, BuiltIn.MAX);
    comm.free();
    if (anyTied[0] == 0) partFrom(leaving);
  }

  /** Before the rank ends. Each guest that it has talked to must hear of it, inside any call. */
  public void partFromAll() {
    if (messenger.guests() != null) partFrom(new HashSet<>(guests().present()));
  }

  private void partFrom(Collection<Integer> peers) {
    if (peers.isEmpty()) return;
    Guests guests = guests();
    Vigil.<Boolean>until(
        messenger,
        () -> {
          peers.removeIf(peer ->
              (guests.transport().hasParted(peer) || messenger.hasSentAll(peer))
                  && guests.part(peer));
          return peers.isEmpty() ? true : null;
        });
  }

  private Guests guests() {
    return Objects.requireNonNull(messenger.guests());
  }
}
