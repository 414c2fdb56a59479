package muster.transport.sm;

import java.util.Arrays;
import muster.libc.Descriptors;
import muster.libc.Errno;
import muster.libc.NativeException;
import muster.libc.PollSet;
import muster.transport.Card;
import muster.transport.Directory;
import muster.transport.Link;
import muster.transport.Listener;
import muster.transport.Member;
import muster.transport.Transport;
import muster.transport.TransportException;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/** Lock-free rings between the ranks of one host. Only neighbours that have spoken are polled. */
public final class SharedMemoryTransport implements Transport {
  private final Member member;
  private final Directory directory;
  private final Mailbox mailbox;
  private final Listener listener;
  private final int[] neighbours;
  private final @Nullable SharedMemoryLink[] links;
  private SharedMemoryLink[] callers = {};

  public SharedMemoryTransport(
      Member member, Directory directory, Mailbox mailbox, Listener listener) {
    this.member = member;
    this.directory = directory;
    this.mailbox = mailbox;
    this.listener = listener;
    neighbours = member.neighbours();
    links = new SharedMemoryLink[neighbours.length];
    SharedHeap.open();
  }

  @Override
  public Link link(int peer) {
    return linkAt(Arrays.binarySearch(neighbours, peer));
  }

  @Override
  public int poll() {
    int newCaller = mailbox.caller(callers.length);
    if (newCaller >= 0) admit(newCaller);
    int work = newCaller >= 0 ? 1 : 0;
    for (SharedMemoryLink caller : callers) work += caller.poll();
    return work;
  }

  private void admit(int index) {
    SharedMemoryLink link = linkAt(index);
    callers = Arrays.copyOf(callers, callers.length + 1);
    callers[callers.length - 1] = link;
  }

  private SharedMemoryLink linkAt(int index) {
    SharedMemoryLink link = links[index];
    if (link == null) {
      link = attach(index);
      links[index] = link;
    }
    return link;
  }

  private SharedMemoryLink attach(int index) {
    int peer = neighbours[index];
    int ownIndex = Arrays.binarySearch(neighbours, member.rank());
    long dataBytes = RingLayout.dataBytes(neighbours.length);
    Card card = directory.cardOf(peer);
    try {
      Mailbox theirs = mailbox.openPeer(member, peer, card);
      if (theirs == null) throw ended(peer);
      int doorbell = new Descriptors().openOfProcess(card.pid(), card.doorbellFd());
      theirs.announce(ownIndex);
      return new SharedMemoryLink(
          new RingWriter(theirs.ringOf(ownIndex), dataBytes),
          new RingReader(mailbox.ringOf(index), dataBytes, listener.readerOf(peer)),
          theirs,
          doorbell,
          card.pid(),
          member.parameters().number(Catalog.SM_EAGER_LIMIT));
    } catch (NativeException e) {
      if (e.errno() == Errno.ENOENT) throw ended(peer);
      throw new TransportException(
          "sm-unusable",
          "ranks on " + member.host() + " cannot share memory: " + e.getMessage(),
          e.errno() == Errno.EMFILE ? "raise ulimit -n on the host" : "--mca btl self,tcp");
    }
  }

  private TransportException ended(int peer) {
    return TransportException.peerLost(peer, member.host(), "its process has ended");
  }

  @Override
  public void beforeSleep(PollSet descriptors) {
    mailbox.setSleeping(true);
  }

  @Override
  public void afterSleep() {
    mailbox.setSleeping(false);
  }

  @Override
  public void close() {
    for (SharedMemoryLink link : links) {
      if (link != null) link.close();
    }
    mailbox.close();
  }
}
