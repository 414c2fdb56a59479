package muster.runtime;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import muster.libc.PollSet;
import muster.transport.FrameReader;
import muster.transport.Link;
import muster.transport.Listener;
import muster.transport.Transport;
import muster.transport.TransportKind;

/**
 * Carries frames through queues, between ranks that may claim to be on any hosts. With a clock, a
 * frame arrives one tick after it was sent.
 */
final class MemoryNetwork {
  private record Frame(int from, long word0, long word1, MemorySegment payload, int tick) {}

  private final List<String> hosts;
  private final boolean hasClock;
  private final List<Queue<Frame>> inboxes = new ArrayList<>();
  private final List<Set<Integer>> peers = new ArrayList<>();
  private final Map<String, Long> bytesEntering = new ConcurrentHashMap<>();
  private final Map<Integer, Thread> sleepers = new ConcurrentHashMap<>();
  private int now;

  MemoryNetwork(List<String> hosts, boolean hasClock) {
    this.hosts = hosts;
    this.hasClock = hasClock;
    for (int rank = 0; rank < hosts.size(); rank++) {
      inboxes.add(new ConcurrentLinkedQueue<>());
      peers.add(new HashSet<>());
    }
  }

  List<String> hosts() {
    return hosts;
  }

  void tick() {
    now++;
  }

  boolean hasFrameFor(int rank) {
    Frame frame = inboxes.get(rank).peek();
    return frame != null && (!hasClock || frame.tick < now);
  }

  /** The most peers that any rank has sent to or heard from. */
  int mostConnections() {
    return peers.stream().mapToInt(Set::size).max().orElseThrow();
  }

  /** The most payload that has come to one host from others since the last call. */
  long takeMostBytesEntering() {
    long most = bytesEntering.values().stream().max(Long::compare).orElse(0L);
    bytesEntering.clear();
    return most;
  }

  Transport transport(int rank, Listener listener) {
    return new Transport() {
      @Override
      public Link link(int peer) {
        peers.get(rank).add(peer);
        return new QueueLink(rank, peer);
      }

      @Override
      public int poll() {
        if (!hasFrameFor(rank)) return 0;
        Frame frame = inboxes.get(rank).remove();
        peers.get(rank).add(frame.from);
        FrameReader reader = listener.readerOf(frame.from);
        reader.begin(frame.word0, frame.word1, frame.payload.byteSize());
        reader.copyFrom(frame.payload, 0, frame.payload.byteSize());
        return 1;
      }

      @Override
      public void beforeSleep(PollSet descriptors) {
        // A queue has no descriptor to wake a sleeper, so the sleep is taken here.
        sleepers.put(rank, Thread.currentThread());
        if (!hasFrameFor(rank)) LockSupport.parkNanos(20_000_000);
        sleepers.remove(rank);
      }

      @Override
      public void afterSleep() {}

      @Override
      public void close() {}
    };
  }

  private final class QueueLink implements Link {
    private final int from;
    private final int to;

    QueueLink(int from, int to) {
      this.from = from;
      this.to = to;
    }

    @Override
    public long begin(long word0, long word1, MemorySegment payload, long offset, long length) {
      MemorySegment copy = MemorySegment.ofArray(new byte[(int) length]);
      MemorySegment.copy(payload, offset, copy, 0, length);
      if (!hosts.get(from).equals(hosts.get(to))) {
        bytesEntering.merge(hosts.get(to), length, Long::sum);
      }
      inboxes.get(to).add(new Frame(from, word0, word1, copy, now));
      LockSupport.unpark(sleepers.get(to));
      return length;
    }

    @Override
    public long resume(MemorySegment payload, long offset, long length) {
      throw new AssertionError("every frame is taken whole");
    }

    @Override
    public long eagerLimit() {
      return 64 << 10;
    }

    @Override
    public Way way() {
      return new Way(TransportKind.SM, "");
    }
  }
}
