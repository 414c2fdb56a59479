package muster.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import muster.transport.param.Parameters;

/** Ranks of one host, with real transports, all stepped by the test's own thread. */
public final class TestCluster implements AutoCloseable {
  public record Frame(int from, long word0, long word1, byte[] payload) {}

  private final List<Network> networks;
  private final List<List<Frame>> received = new ArrayList<>();
  private final byte[][] cards;

  public TestCluster(int size, Map<String, String> parameters) {
    this(Collections.nCopies(size, "secret"), parameters);
  }

  public TestCluster(List<String> secrets, Map<String, String> parameters) {
    int size = secrets.size();
    cards = new byte[size][];
    CountDownLatch published = new CountDownLatch(size);
    List<CompletableFuture<Network>> starting = new ArrayList<>();
    for (int rank = 0; rank < size; rank++) {
      Member member =
          new Member(
              rank,
              Collections.nCopies(size, "here"),
              secrets.get(rank),
              Parameters.of(parameters));
      List<Frame> frames = new ArrayList<>();
      received.add(frames);
      Rendezvous exchange = new Meeting(rank, cards, published);
      starting.add(
          CompletableFuture.supplyAsync(
              () -> new Network(member, exchange, new Recorder(size, frames)),
              Thread.ofPlatform().daemon()::start));
    }
    networks = new ArrayList<>(starting.stream().map(CompletableFuture::join).toList());
  }

  private record Meeting(int rank, byte[][] cards, CountDownLatch published) implements Rendezvous {
    @Override
    public void post(int peer, byte[] letter) {
      throw new AssertionError("only verbs writes letters");
    }

    @Override
    public byte[] nextLetter() {
      return null;
    }

    @Override
    public List<byte[]> exchangeCards(byte[] card) {
      cards[rank] = card;
      published.countDown();
      try {
        published.await();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
      return Arrays.asList(cards);
    }
  }

  public Network network(int rank) {
    return networks.get(rank);
  }

  public Card card(int rank) {
    return Card.decode(cards[rank]);
  }

  public List<Frame> receivedBy(int rank) {
    return received.get(rank);
  }

  public void send(Link link, long word0, long word1, MemorySegment payload) {
    long length = payload.byteSize();
    long taken = Link.REFUSED;
    while (taken != length) {
      long before = taken;
      taken =
          taken == Link.REFUSED
              ? link.begin(word0, word1, payload, 0, length)
              : taken + link.resume(payload, taken, length - taken);
      if (taken == before) step();
    }
  }

  public void stepUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) step();
  }

  private void step() {
    assertThat(Thread.currentThread().isInterrupted()).as("past the deadline").isFalse();
    networks.forEach(Network::poll);
  }

  /** Closes the last rank, as if it had died. */
  public void dropLast() {
    networks.removeLast().close();
  }

  @Override
  public void close() {
    networks.forEach(Network::close);
  }

  private static final class Recorder implements Listener {
    private final List<Reader> readers;

    Recorder(int size, List<Frame> frames) {
      readers = IntStream.range(0, size).mapToObj(peer -> new Reader(peer, frames)).toList();
    }

    @Override
    public FrameReader readerOf(int peer) {
      return readers.get(peer);
    }

    @Override
    public void warn(String id, String message) {
      throw new AssertionError(message);
    }
  }

  private static final class Reader extends FrameReader {
    private final int peer;
    private final List<Frame> frames;
    private Frame current;

    Reader(int peer, List<Frame> frames) {
      this.peer = peer;
      this.frames = frames;
    }

    @Override
    protected void onHeader(long word0, long word1, long length) {
      current = new Frame(peer, word0, word1, new byte[(int) length]);
      landIn(MemorySegment.ofArray(current.payload()), 0);
    }

    @Override
    protected void onComplete() {
      frames.add(current);
    }
  }
}
