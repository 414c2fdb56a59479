package muster.engine.watch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import muster.runtime.control.Frame;
import muster.runtime.watch.Activity;
import muster.runtime.watch.Position;
import muster.runtime.watch.Stall;
import org.jspecify.annotations.Nullable;

/** What the ranks of a run are doing and have sent, by their own reports. Any thread may ask. */
public final class Watch {
  private static final int ANSWER_SECONDS = 3;

  private final int size;
  private final SortedMap<Integer, RankActivity> activity = new TreeMap<>();
  private final SortedMap<Long, Traffic> traffic = new TreeMap<>();
  private final Map<Integer, Stall> stalls = new HashMap<>();
  private final SortedMap<Integer, Position> positions = new TreeMap<>();
  private @Nullable Runnable askEveryRank;
  private @Nullable CompletableFuture<Whereabouts> question;
  private boolean newStalls;
  private boolean unsaved;
  private boolean positionsUnsaved;
  private volatile @Nullable Path recordFolder;
  private volatile BooleanSupplier recordIsLive = () -> false;

  public Watch(int size) {
    this.size = size;
  }

  /** Takes in what is in the folder of a run that is over, or that another process supervises. */
  public synchronized void load(Path folder, BooleanSupplier live) throws IOException {
    recordFolder = folder;
    recordIsLive = live;
    List<RankActivity> ranks = new ArrayList<>();
    List<Traffic> pairs = new ArrayList<>();
    WatchFile.read(folder, ranks, pairs);
    for (RankActivity each : ranks) activity.put(each.rank(), each);
    for (Traffic each : pairs) add(each);
  }

  /** By rank, for those that have reported: a rank does from MPI.Init on, a few times a second. */
  public synchronized List<RankActivity> activity() {
    return List.copyOf(activity.values());
  }

  /** By sender, then receiver, for the pairs that have talked. */
  public synchronized List<Traffic> traffic() {
    return List.copyOf(traffic.values());
  }

  /**
   * Asks every rank, and waits a few seconds at most. Once the run is over, gives what was last
   * known, as of a deadlock or a timeout.
   */
  public Whereabouts whereIsEveryone() throws InterruptedException {
    Path folder = recordFolder;
    try {
      if (folder == null) return ask().get();
      boolean answered = !recordIsLive.getAsBoolean() || WhereFile.ask(folder, recordIsLive);
      return answered ? lastKnown() : nobody();
    } catch (IOException | ExecutionException e) {
      return nobody();
    }
  }

  /** Where the ranks were when they were last asked, or deadlocked. */
  public synchronized Whereabouts lastKnown() {
    try {
      return recordFolder == null ? Whereabouts.of(positions, size) : WhereFile.read(recordFolder);
    } catch (IOException damaged) {
      return nobody();
    }
  }

  private Whereabouts nobody() {
    return Whereabouts.of(new TreeMap<>(), size);
  }

  /** For the supervisor: whether another process waits for an answer in the run's folder. */
  public static boolean isAskedThrough(Path folder) {
    return WhereFile.isAsked(folder);
  }

  /** For the supervisor: gives that process what is known now. */
  public synchronized void answerThrough(Path folder) throws IOException {
    positionsUnsaved = true;
    save(folder);
    WhereFile.markAnswered(folder);
  }

  /** For the supervisor: puts the question without waiting. */
  public synchronized CompletableFuture<Whereabouts> ask() {
    if (askEveryRank == null) {
      return CompletableFuture.completedFuture(Whereabouts.of(positions, size));
    }
    if (question != null) return question;
    CompletableFuture<Whereabouts> asked = new CompletableFuture<>();
    question = asked;
    positions.clear();
    askEveryRank.run();
    CompletableFuture.delayedExecutor(ANSWER_SECONDS, TimeUnit.SECONDS)
        .execute(() -> answer(asked));
    return asked;
  }

  /** For the supervisor: how to put the question while the ranks run, and null afterwards. */
  public synchronized void reachRanksBy(@Nullable Runnable ask) {
    askEveryRank = ask;
  }

  /** For the supervisor: an ACTIVITY, STALL or POSITION frame. */
  public synchronized void accept(Frame frame) {
    int rank = frame.rank();
    switch (frame.kind()) {
      case ACTIVITY -> update(rank, Activity.read(frame.fields()));
      case STALL -> {
        stalls.put(rank, Stall.read(frame.fields()));
        newStalls = true;
      }
      default -> {
        positions.put(rank, Position.read(frame.fields()));
        positionsUnsaved = true;
        if (question != null && positions.size() == size) answer(question);
      }
    }
  }

  /** For the supervisor: a deadlock, if the reports prove one. */
  public synchronized Optional<Deadlock> deadlock() {
    if (!newStalls) return Optional.empty();
    SortedMap<Integer, Stall> stuck = DeadlockProof.stuck(stalls, size);
    newStalls = !stuck.isEmpty();
    positionsUnsaved |= newStalls;
    stuck.forEach((rank, stall) -> positions.put(rank, stall.position()));
    return stuck.isEmpty() ? Optional.empty() : Optional.of(Deadlock.of(stuck));
  }

  /** For the supervisor: writes totals and stacks into the run's folder, if they have changed. */
  public synchronized void save(Path folder) throws IOException {
    if (unsaved) WatchFile.write(folder, activity(), traffic());
    unsaved = false;
    if (positionsUnsaved) WhereFile.write(folder, lastKnown());
    positionsUnsaved = false;
  }

  private synchronized void answer(CompletableFuture<Whereabouts> asked) {
    if (asked.isDone()) return;
    question = null;
    asked.complete(Whereabouts.of(positions, size));
  }

  private void update(int rank, Activity report) {
    long computed = Math.max(0, report.elapsedMillis() - report.waitedMillis());
    activity.put(
        rank,
        new RankActivity(
            rank,
            report.call(),
            report.peer(),
            computed,
            report.waitedMillis(),
            report.cpuMillis(),
            report.heapBytes()));
    for (Activity.Sent sent : report.sent()) {
      add(
          new Traffic(
              rank,
              sent.to(),
              sent.transport(),
              sent.networkInterface(),
              sent.bytes(),
              sent.messages()));
    }
    unsaved = true;
  }

  private void add(Traffic pair) {
    traffic.put((long) pair.from() * size + pair.to(), pair);
  }
}
