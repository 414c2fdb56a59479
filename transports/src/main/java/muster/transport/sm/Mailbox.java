package muster.transport.sm;

import java.lang.invoke.VarHandle;
import muster.libc.Descriptors;
import muster.libc.RawMemory;
import muster.transport.Card;
import muster.transport.Member;
import org.jspecify.annotations.Nullable;

/**
 * The memory in which a rank receives, mapped by it and by each neighbour that writes to it.
 *
 * <pre>
 *     0  the owner's mark
 *   128  1 while the owner sleeps
 *   256  how many callers have announced themselves
 *   384  each caller's index plus one, in order of arrival
 *   ...  from the next page, a ring for each neighbour
 * </pre>
 *
 * <p>It is a file with no name that neighbours open through /proc, so no other user can read it and
 * nothing is left however the job ends. Only pages that are used take memory.
 */
public final class Mailbox {
  private static final long SLEEPING = 128;
  private static final long CALLER_COUNT = 256;
  private static final long CALLERS = 384;
  private static final long PAGE_BYTES = 4096;

  private final Descriptors descriptors;
  private final int fd;
  private final int neighbours;
  private final long address;

  private Mailbox(Descriptors descriptors, int fd, int neighbours) {
    this.descriptors = descriptors;
    this.fd = fd;
    this.neighbours = neighbours;
    address = descriptors.map(fd, ringOffset(neighbours, neighbours));
  }

  public static Mailbox create(Member member) {
    Descriptors descriptors = new Descriptors();
    int neighbours = member.neighbours().length;
    int fd = descriptors.createMemoryFile("muster-sm", ringOffset(neighbours, neighbours));
    Mailbox mailbox = new Mailbox(descriptors, fd, neighbours);
    RawMemory.set(mailbox.address, mark(member, member.rank()));
    return mailbox;
  }

  /** Maps a neighbour's mailbox, or returns null if another process now has its process id. */
  @Nullable Mailbox openPeer(Member member, int peer, Card card) {
    int peerFd = descriptors.openOfProcess(card.pid(), card.memoryFd());
    if (descriptors.firstWord(peerFd) == mark(member, peer)) {
      return new Mailbox(descriptors, peerFd, neighbours);
    }
    descriptors.close(peerFd);
    return null;
  }

  private static long mark(Member member, int rank) {
    return (long) member.secret().hashCode() << Integer.SIZE | (rank + 1);
  }

  private static long ringOffset(int index, int neighbours) {
    long header = (CALLERS + (neighbours + 1L) * Long.BYTES + PAGE_BYTES - 1) & -PAGE_BYTES;
    return header + index * (RingLayout.DATA + RingLayout.dataBytes(neighbours));
  }

  public int descriptor() {
    return fd;
  }

  long ringOf(int index) {
    return address + ringOffset(index, neighbours);
  }

  /** Asks the owner to poll this neighbour's ring from now on. */
  void announce(int index) {
    long place = RawMemory.getAndAdd(address + CALLER_COUNT, 1);
    RawMemory.setRelease(address + CALLERS + place * Long.BYTES, index + 1L);
  }

  /** The index of the neighbour that announced itself at this place, or -1. */
  int caller(int place) {
    return (int) RawMemory.getAcquire(address + CALLERS + (long) place * Long.BYTES) - 1;
  }

  void setSleeping(boolean sleeping) {
    RawMemory.setRelease(address + SLEEPING, sleeping ? 1 : 0);
    VarHandle.fullFence();
  }

  /**
   * Whether the caller must wake the owner. A fence here would slow every send, so a wake-up can be
   * missed as the owner dozes off; sleeps are short for that reason.
   */
  boolean claimWakeUp() {
    if (RawMemory.getAcquire(address + SLEEPING) == 0) return false;
    RawMemory.setRelease(address + SLEEPING, 0);
    return true;
  }

  void close() {
    descriptors.unmap(address, ringOffset(neighbours, neighbours));
    descriptors.close(fd);
  }
}
