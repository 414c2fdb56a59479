package muster.engine.reach;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import muster.runtime.control.Frame;
import muster.runtime.probe.Answer;
import muster.runtime.probe.Call;
import muster.runtime.probe.Opening;
import muster.runtime.probe.StationFacts;

/** The launcher's end of the agents' stations. One thread asks and waits; any may bring news. */
public final class Stations {
  private static final Duration TIME_TO_OPEN = Duration.ofSeconds(60);

  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final BiConsumer<String, Frame> send;
  private final Map<String, StationFacts> facts = new HashMap<>();
  private final Set<String> unopened = new HashSet<>();
  private final Set<String> lost = new HashSet<>();
  private final Map<Integer, Trial> underWay = new HashMap<>();
  private int nextId;
  private Duration longestCalls = Duration.ZERO;

  /** {@code send} must not block. */
  public Stations(List<String> hosts, BiConsumer<String, Frame> send) {
    for (String host : hosts) numbers.put(host, numbers.size());
    this.send = send;
  }

  public synchronized void open(
      String host, String secret, Settings settings, boolean thorough, List<String> names) {
    unopened.add(host);
    Opening opening = new Opening(numberOf(host), secret, settings.given(), thorough, names);
    send.accept(host, opening.toFrame());
  }

  /** Takes a {@code STATION} or {@code CALLS} frame. */
  public synchronized void accept(String host, Frame frame) {
    if (frame.kind() == Frame.Kind.STATION) {
      facts.put(host, StationFacts.read(frame));
      unopened.remove(host);
    } else {
      for (Answer answer : Answer.read(frame)) {
        Trial trial = underWay.remove(answer.id());
        if (trial != null) trial.settle(answer);
      }
    }
    notifyAll();
  }

  /** The host's agent is gone, so calls to it say nothing of the network. */
  public synchronized void lose(String host) {
    lost.add(host);
    unopened.remove(host);
    facts.remove(host);
    underWay.values().removeIf(trial -> trial.from().equals(host) || trial.to().equals(host));
    notifyAll();
  }

  /** Waits for the stations being opened, and returns those that are, in the job's order. */
  public synchronized Map<String, StationFacts> awaitOpen() throws InterruptedException {
    await(unopened::isEmpty, TIME_TO_OPEN);
    Map<String, StationFacts> open = new LinkedHashMap<>();
    for (String host : numbers.keySet()) {
      if (facts.containsKey(host)) open.put(host, facts.get(host));
    }
    return open;
  }

  /** Starts these calls, on all hosts at once. */
  public synchronized void call(Collection<Trial> trials, Duration patience, boolean measure) {
    Map<String, List<Call>> byCaller = new HashMap<>();
    int millis = (int) patience.toMillis();
    for (Trial trial : trials) {
      StationFacts callee = facts.get(trial.to());
      if (callee == null || callee.card().port() == 0 || lost.contains(trial.from())) continue;
      int port = callee.card().port();
      int peer = numberOf(trial.to());
      byCaller
          .computeIfAbsent(trial.from(), _ -> new ArrayList<>())
          .add(
              new Call(
                  nextId, peer, trial.fromAddress(), trial.toAddress(), port, millis, measure));
      underWay.put(nextId++, trial);
    }
    Duration oneCall = patience.multipliedBy(3).plusMillis(2L * Call.GREETING_MILLIS);
    for (Map.Entry<String, List<Call>> calls : byCaller.entrySet()) {
      Duration all = oneCall.multipliedBy(Math.ceilDiv(calls.getValue().size(), Call.AT_ONCE));
      if (all.compareTo(longestCalls) > 0) longestCalls = all;
      send.accept(calls.getKey(), Call.toFrame(calls.getValue()));
    }
  }

  /** Waits for a condition on the answers, and returns whether it came about in time. */
  synchronized boolean await(BooleanSupplier condition, Duration limit)
      throws InterruptedException {
    long deadline = System.nanoTime() + limit.toNanos();
    while (!condition.getAsBoolean()) {
      long left = deadline - System.nanoTime();
      if (left <= 0) return false;
      NANOSECONDS.timedWait(this, left);
    }
    return true;
  }

  /** Waits for every call, or until {@code enough}. Returns the hosts that never answered. */
  public synchronized List<String> awaitAnswers(BooleanSupplier enough)
      throws InterruptedException {
    if (await(() -> isQuiet() || enough.getAsBoolean(), longestCalls)) return List.of();
    List<String> silent = underWay.values().stream().map(Trial::from).distinct().toList();
    underWay.clear();
    return silent;
  }

  synchronized boolean isQuiet() {
    return underWay.isEmpty();
  }

  private int numberOf(String host) {
    return Objects.requireNonNull(numbers.get(host));
  }
}
