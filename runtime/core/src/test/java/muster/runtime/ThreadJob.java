package muster.runtime;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import muster.runtime.comm.Communicator;
import muster.runtime.control.Abort;
import muster.runtime.control.Frame;
import muster.runtime.control.JobControl;
import muster.runtime.control.RankSetup;
import muster.transport.Listener;
import muster.transport.Transport;

/** A job whose ranks are threads of this JVM, on the real transports. */
final class ThreadJob {
  interface Program {
    void run(Communicator world) throws Exception;
  }

  interface RankProgram {
    void run(Rank rank) throws Exception;
  }

  private ThreadJob() {}

  static void run(int size, Map<String, String> parameters, Program program) {
    run(size, parameters, false, program);
  }

  static void run(int size, Map<String, String> parameters, boolean manyThreads, Program program) {
    runRanks(size, parameters, manyThreads, rank -> program.run(rank.world()));
  }

  static void runRanks(
      int size, Map<String, String> parameters, boolean manyThreads, RankProgram program) {
    run(Collections.nCopies(size, "here"), parameters, manyThreads, null, program);
  }

  static void run(MemoryNetwork network, Program program) {
    run(network.hosts(), Map.of(), false, network, rank -> program.run(rank.world()));
  }

  /** For a rank that has no thread of its own, and so can wait for nobody. */
  static JobControl control(int rank, MemoryNetwork network) {
    RankSetup setup = new RankSetup(rank, network.hosts(), "secret", Map.of());
    return new Control(setup, new byte[rank + 1][], new Phaser(1), network);
  }

  private static void run(
      List<String> hosts,
      Map<String, String> parameters,
      boolean manyThreads,
      MemoryNetwork network,
      RankProgram program) {
    int size = hosts.size();
    String secret = UUID.randomUUID().toString();
    byte[][] cards = new byte[size][];
    Phaser everyone = new Phaser(size);
    AtomicInteger running = new AtomicInteger(size);
    CompletableFuture<Void> outcome = new CompletableFuture<>();
    for (int i = 0; i < size; i++) {
      RankSetup setup = new RankSetup(i, hosts, secret, parameters);
      Thread.ofPlatform()
          .daemon()
          .start(() -> {
            try {
              Rank rank = Rank.join(new Control(setup, cards, everyone, network), manyThreads);
              program.run(rank);
              rank.leave();
              if (running.decrementAndGet() == 0) outcome.complete(null);
            } catch (Throwable t) {
              outcome.completeExceptionally(new AssertionError("on " + setup, t));
            }
          });
    }
    outcome.orTimeout(60, TimeUnit.SECONDS).join();
  }

  private record Control(RankSetup setup, byte[][] cards, Phaser everyone, MemoryNetwork network)
      implements JobControl {
    @Override
    public Transport simulated(Listener listener) {
      return network == null ? null : network.transport(setup.rank(), listener);
    }

    @Override
    public List<byte[]> exchangeCards(byte[] card) {
      cards[setup.rank()] = card;
      everyone.arriveAndAwaitAdvance();
      return Arrays.asList(cards);
    }

    @Override
    public void post(int peer, byte[] letter) {
      throw new AssertionError("only verbs writes letters");
    }

    @Override
    public byte[] nextLetter() {
      return null;
    }

    @Override
    public void initialized() {}

    @Override
    public void finalizeAndWait() {
      everyone.arriveAndAwaitAdvance();
    }

    @Override
    public void report(Frame.Kind kind, byte[] body) {}

    @Override
    public boolean isAskedWhere() {
      return false;
    }

    @Override
    public void warn(String id, String message) {
      throw new AssertionError(message);
    }

    @Override
    public void abort(Abort abort) {
      throw new AssertionError(abort.message());
    }
  }
}
