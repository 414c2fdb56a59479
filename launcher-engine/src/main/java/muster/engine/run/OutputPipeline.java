package muster.engine.run;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import muster.runtime.agent.Daemons;
import org.jspecify.annotations.Nullable;

/**
 * Takes the ranks' output, on a thread of its own, to the record and the listeners.
 *
 * <pre>
 *   pieces -> whole lines -+-> record
 *                          +-> traces -> folded errors
 *                          +-> the rest -> listeners
 * </pre>
 */
public final class OutputPipeline {
  private static final long TICK_NANOS = 50_000_000;

  /** How long an unfinished line or trace waits for more. */
  private static final long PATIENCE_NANOS = 300_000_000;

  private final RunRecord record;
  private final Consumer<Exception> onFailure;
  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final Map<Integer, LineAssembler> assemblers = new TreeMap<>();
  private final Map<Integer, TraceSieve> sieves = new TreeMap<>();
  private final Thread thread;
  private boolean news;

  /** A piece of output, or with none the end of it all. */
  private record Arrival(@Nullable OutputBlock piece, Runnable taken, long nanos) {}

  /** {@code onFailure} hears that output could not be delivered. */
  public OutputPipeline(RunRecord record, Consumer<Exception> onFailure) {
    this.record = record;
    this.onFailure = onFailure;
    thread = Daemons.start("output", this::run);
  }

  /** Never blocks. The caller limits what is waiting, by counting what has been {@code taken}. */
  public void add(OutputBlock piece, Runnable taken) {
    arrivals.add(new Arrival(piece, taken, System.nanoTime()));
  }

  /** Waits until all that was added has been delivered, unfinished lines included. */
  public void finish() throws InterruptedException {
    arrivals.add(new Arrival(null, () -> {}, 0));
    thread.join();
  }

  private void run() {
    try {
      long lastTick = System.nanoTime();
      while (true) {
        Arrival next = arrivals.poll(TICK_NANOS, NANOSECONDS);
        // Going by arrival, time spent on a slow listener does not count as the ranks' silence.
        long now = next == null ? System.nanoTime() : next.nanos();
        if (next != null) {
          if (next.piece() == null) break;
          assemblerFor(next.piece()).add(next.piece(), now);
          next.taken().run();
        }
        if (now - lastTick >= TICK_NANOS) {
          tick(now - PATIENCE_NANOS);
          lastTick = now;
        }
      }
      assemblers.values().forEach(LineAssembler::flush);
      sieves.values().forEach(TraceSieve::flush);
    } catch (InterruptedException | RuntimeException e) {
      onFailure.accept(e);
    }
  }

  private void tick(long patienceEnded) {
    sieves.values().forEach(sieve -> sieve.flushIfSilentSince(patienceEnded));
    for (LineAssembler assembler : assemblers.values()) {
      OutputBlock soFar = assembler.unfinishedSince(patienceEnded);
      if (soFar == null) continue;
      news = true;
      record.unfinished().put(soFar.source(), soFar);
      record.listeners().forEach(listener -> listener.unfinishedLine(soFar));
    }
    if (!news) return;
    news = false;
    record.files().flush();
    record.changed();
  }

  private LineAssembler assemblerFor(OutputBlock piece) {
    return assemblers.computeIfAbsent(piece.source(), _ -> new LineAssembler(this::takeLines));
  }

  private void takeLines(OutputBlock block) {
    news = true;
    record.unfinished().remove(block.source());
    record.files().append(block);
    if (block.channel() == Channel.STDOUT) deliver(block);
    else sieves.computeIfAbsent(block.rank(), this::newSieve).add(block, System.nanoTime());
  }

  private TraceSieve newSieve(int rank) {
    return new TraceSieve(
        trace -> {
          news = true;
          return record.errorFolder().offerPrinted(rank, trace);
        },
        this::deliver);
  }

  private void deliver(OutputBlock block) {
    for (RunListener listener : record.listeners()) {
      try {
        listener.output(block);
      } catch (IOException e) {
        onFailure.accept(e);
      }
    }
  }
}
