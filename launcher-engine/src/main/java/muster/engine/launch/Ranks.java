package muster.engine.launch;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.plan.PlacedHost;
import muster.engine.run.Outcome;
import muster.engine.run.RankState;
import muster.engine.run.RunRecord;
import muster.runtime.control.Abort;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;
import muster.runtime.control.Frame.Kind;
import muster.runtime.control.RankExit;
import muster.runtime.control.RawText;
import org.jspecify.annotations.Nullable;

/**
 * Follows the ranks of a job by what their agents report, and joins them in MPI.Init and
 * MPI.Finalize. Each of those costs one frame from each rank and one to each host.
 */
final class Ranks {
  private static final int MAX_CRASH_FILES = 16;

  private final RunRecord record;
  private final List<PlacedHost> hostOfRank;
  private final Set<String> hostNames;
  private final int size;
  private final Consumer<Frame> toHosts;
  private final Consumer<Failure> failures;
  private final byte[][] cards;
  private final BitSet running = new BitSet();
  private final BitSet inMpi = new BitSet();
  private final BitSet initialized = new BitSet();
  private final BitSet finalized = new BitSet();
  private final BitSet waiting = new BitSet();
  private final BitSet over = new BitSet();
  private final Map<Integer, Death> deaths = new LinkedHashMap<>();
  private int crashCount;
  private int cardCount;
  private int finalizeCount;
  private int exitCount;
  private int leftWithoutInit = -1;
  private boolean beingEnded;

  Ranks(RunRecord record, Consumer<Frame> toHosts, Consumer<Failure> failures) {
    this.record = record;
    this.toHosts = toHosts;
    this.failures = failures;
    hostOfRank = record.plan().hostOfEachRank();
    hostNames = hostOfRank.stream().map(PlacedHost::name).collect(Collectors.toSet());
    size = hostOfRank.size();
    cards = new byte[size][];
  }

  void accept(Frame frame) {
    int rank = frame.rank();
    switch (frame.kind()) {
      case HELLO -> started(rank);
      case CARD -> card(rank, frame.body());
      case LETTER -> forward(frame.fields());
      case ACTIVITY, STALL, POSITION -> record.report(frame);
      case INITIALIZED -> initialized.set(rank);
      case FINALIZE -> finalizing(rank);
      case WARNING -> warn(hostOfRank.get(rank).name(), frame.fields());
      case ABORT -> aborted(rank, Abort.read(frame));
      case EXITED -> exited(rank, RankExit.read(frame));
      default -> throw new IllegalStateException("an agent sent " + frame.kind());
    }
  }

  /** From now on an exit is Muster's doing. */
  void beginEnding() {
    beingEnded = true;
  }

  /** The ranks of a host that is gone will say no more. */
  void lose(PlacedHost host) {
    for (int rank : host.ranks()) end(rank, RankState.FAILED);
  }

  boolean allExited() {
    return exitCount == size;
  }

  boolean someStarting() {
    return !covers(running);
  }

  /** Whether no rank can have anything more to report. */
  boolean settled() {
    return covers(waiting);
  }

  private boolean covers(BitSet ranks) {
    BitSet either = (BitSet) ranks.clone();
    either.or(over);
    return either.nextClearBit(0) >= size;
  }

  private void started(int rank) {
    running.set(rank);
    if (!over.get(rank)) record.set(rank, RankState.RUNNING);
  }

  private void card(int rank, byte[] card) {
    if (inMpi.get(rank)) return;
    inMpi.set(rank);
    waiting.set(rank);
    cards[rank] = card;
    checkForMissingInit();
    if (++cardCount < size) return;
    FieldWriter table = new FieldWriter();
    for (byte[] each : cards) table.bytes(each);
    release(new Frame(Kind.CARDS, Frame.HOST, table.toBytes()));
  }

  private void forward(FieldReader letter) {
    int addressee = letter.number();
    toHosts.accept(new Frame(Kind.LETTER, addressee, letter.bytes()));
  }

  private void finalizing(int rank) {
    if (finalized.get(rank)) return;
    finalized.set(rank);
    waiting.set(rank);
    if (++finalizeCount == size) release(new Frame(Kind.RELEASE, Frame.HOST));
  }

  private void release(Frame frame) {
    waiting.clear();
    toHosts.accept(frame);
  }

  private void warn(String host, FieldReader fields) {
    String id = fields.text();
    String message = fields.text();
    // One that names its own place reads alike from every host, and so is shown once.
    List<String> named =
        Stream.of(message.split("[\\s,;:()]+")).filter(hostNames::contains).distinct().toList();
    record.add(
        named.isEmpty()
            ? Finding.warning(id, host + " said: " + message, null).on(List.of(host))
            : Finding.warning(id, message, null).on(named));
  }

  private void aborted(int rank, Abort abort) {
    Failure failure = Failure.ofAbort(who(rank), abort);
    if (over.get(rank) || (beingEnded && failure.isKnockOn())) return;
    if (!abort.id().equals(Abort.REQUESTED)) {
      record.addError(abort.id(), rank, abort.message(), abort.fix(), failure.isKnockOn());
    }
    end(rank, failure.isKnockOn() ? RankState.STOPPED : RankState.FAILED);
    failures.accept(failure);
  }

  private void exited(int rank, RankExit exit) {
    int status = exit.status();
    exitCount++;
    if (over.get(rank)) return;
    boolean unfinalized = inMpi.get(rank) && !finalized.get(rank);
    if (beingEnded) {
      end(rank, RankState.STOPPED);
    } else if (status != 0 || unfinalized) {
      end(rank, RankState.FAILED);
      failures.accept(
          status != 0 ? died(rank, exit) : Failure.noFinalize(who(rank), initialized.get(rank)));
    } else {
      end(rank, RankState.DONE);
      if (!inMpi.get(rank) && leftWithoutInit < 0) leftWithoutInit = rank;
      checkForMissingInit();
    }
  }

  private Failure died(int rank, RankExit exit) {
    Path report = null;
    if (!exit.report().isEmpty() && ++crashCount <= MAX_CRASH_FILES) {
      report = record.addCrashFile(rank, RawText.encode(exit.report())).orElse(null);
    }
    Death death = Death.of(exit, report);
    deaths.put(rank, death);
    return Failure.ofDeath(who(rank), exit.status(), death);
  }

  /** Those that the verdict does not tell of, unless they may be the work of the same Ctrl-C. */
  void recordDeaths(@Nullable Failure cause) {
    if (cause == null || cause.id().equals(Outcome.STOPPED)) return;
    if (cause.ranks().containsAll(deaths.keySet())) return;
    deaths.forEach(
        (rank, death) -> record.addError(death.id(), rank, death.fact(), death.fix(), false));
  }

  private void checkForMissingInit() {
    if (leftWithoutInit < 0 || inMpi.isEmpty()) return;
    record.set(leftWithoutInit, RankState.FAILED);
    failures.accept(Failure.noInit(who(leftWithoutInit)));
  }

  private void end(int rank, RankState state) {
    if (over.get(rank)) return;
    over.set(rank);
    record.set(rank, state);
  }

  private Who who(int rank) {
    return new Who(rank, hostOfRank.get(rank).name());
  }
}
