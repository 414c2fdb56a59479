package muster.engine.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.check.Remedy;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.job.Settings;
import muster.engine.text.Ranges;
import muster.engine.text.Words;

/** Decides how many ranks each host gets, and then which. */
final class Placement {
  private static final Remedy OVERSUBSCRIBE =
      Remedy.ofJob("--oversubscribe", job -> job.toBuilder().oversubscribe(true).build());

  private final Job job;
  private final List<Candidate> hosts;
  private final boolean allShare;
  private final boolean oversubscribe;
  private final int[] slots;
  private final int[] counts;

  private Placement(Job job, List<Candidate> hosts) {
    this.job = job;
    this.hosts = hosts;
    allShare = hosts.stream().allMatch(Candidate::shares);
    oversubscribe = job.oversubscribe() || new Settings(job).oversubscribes();
    int assumed = assumedSlots();
    slots = hosts.stream().mapToInt(host -> slots(host, assumed)).toArray();
    counts = new int[hosts.size()];
  }

  static List<PlacedHost> of(Job job, List<Candidate> hosts) {
    Placement placement = new Placement(job, hosts);
    placement.count();
    return placement.number();
  }

  /** With -N, every host that is not set aside has just that many. */
  private int slots(Candidate host, int assumed) {
    Integer each = job.ranksPerHost();
    int own =
        Math.min(
            Objects.requireNonNullElse(host.slots(), each == null ? assumed : each),
            host.maxSlots());
    if (each == null || own == 0) return own;
    if (each > own && !oversubscribe) {
      throw new FindingException(
          Finding.error(
                  "too-few-slots",
                  "the job has "
                      + each
                      + " ranks a host, but "
                      + host.name()
                      + " has only "
                      + Words.count(own, "slot"),
                  "use -N " + own + ", or add --oversubscribe")
              .on(List.of(host.name()))
              .with(OVERSUBSCRIBE));
    }
    return Math.min(each, host.maxSlots());
  }

  /** A host of unknown size is taken to have room for its part of what the user asked for. */
  private int assumedSlots() {
    Integer ranks = job.ranks();
    long unknown = hosts.stream().filter(host -> host.slots() == null).count();
    if (ranks == null || unknown == 0) return 1;
    long known =
        hosts.stream().mapToLong(host -> Objects.requireNonNullElse(host.slots(), 0)).sum();
    int evenShare = allShare ? Math.ceilDiv(ranks, hosts.size()) : 1;
    return (int) Math.max(evenShare, Math.ceilDiv(ranks - known, unknown));
  }

  private void count() {
    long room = Arrays.stream(slots).asLongStream().sum();
    int left = ranks(room);
    if (job.mapping() == Mapping.NODE || (allShare && job.ranksPerHost() == null)) {
      left = deal(left, host -> counts[host] < slots[host], host -> counts[host]++);
    } else {
      for (int host = 0; host < counts.length; host++) {
        counts[host] = Math.min(left, slots[host]);
        left -= counts[host];
      }
    }
    // slots=0 sets a host aside, so it takes none of the surplus.
    left =
        deal(
            left,
            host -> slots[host] > 0 && counts[host] < hosts.get(host).maxSlots(),
            host -> counts[host]++);
    if (left > 0) {
      int allowed = Arrays.stream(counts).sum();
      throw tooFew(
          "the job has "
              + Words.count(allowed + left, "rank")
              + ", but max_slots allows "
              + allowed
              + " on "
              + names(),
          "use -np " + allowed + ", or raise max_slots",
          allowed);
    }
  }

  private int ranks(long room) {
    if (room == 0) throw tooFew("there are no slots on " + names(), "give a host some slots", 0);
    Integer asked = job.ranks();
    long ranks = asked == null ? room : asked;
    if (ranks < 1 || ranks > Job.MAX_RANKS) {
      throw FindingException.error(
          "bad-argument",
          "a job cannot have " + ranks + " ranks",
          "give -np from 1 to " + Job.MAX_RANKS);
    }
    if (ranks > room && !oversubscribe) {
      throw tooFew(
          "the job has "
              + ranks
              + " ranks, but only "
              + Words.count(room, "slot")
              + " on "
              + names()
              + whyFew(),
          "use -np " + room + ", name more hosts or slots, or add --oversubscribe",
          (int) room);
    }
    return (int) ranks;
  }

  private List<PlacedHost> number() {
    List<List<Integer>> ranks = hosts.stream().<List<Integer>>map(_ -> new ArrayList<>()).toList();
    int[] next = {0};
    IntPredicate wantsMore = host -> ranks.get(host).size() < counts[host];
    IntConsumer giveNext = host -> ranks.get(host).add(next[0]++);
    if (job.mapping() == Mapping.NODE) deal(Job.MAX_RANKS, wantsMore, giveNext);
    List<PlacedHost> placed = new ArrayList<>();
    for (int at = 0; at < counts.length; at++) {
      while (wantsMore.test(at)) giveNext.accept(at);
      Candidate host = hosts.get(at);
      if (counts[at] > 0) {
        placed.add(
            new PlacedHost(host.name(), host.login(), host.local(), slots[at], ranks.get(at)));
      }
    }
    return placed;
  }

  /** Gives one to each host in turn while it has room, and returns how many found none. */
  private int deal(int number, IntPredicate hasRoom, IntConsumer give) {
    Deque<Integer> turns = new ArrayDeque<>(IntStream.range(0, counts.length).boxed().toList());
    int left = number;
    while (left > 0 && !turns.isEmpty()) {
      int host = turns.remove();
      if (!hasRoom.test(host)) continue;
      give.accept(host);
      turns.add(host);
      left--;
    }
    return left;
  }

  private String whyFew() {
    boolean bare = job.hosts().stream().anyMatch(entry -> !entry.contains(":"));
    return bare && job.hostfile() == null && Target.of(job.target()).isSince(3, 0)
        ? "\nto Open MPI a name in -H is one slot, unless it has a count as in name:4"
        : "";
  }

  private String names() {
    return Ranges.foldHosts(hosts.stream().map(Candidate::name).toList());
  }

  private FindingException tooFew(String message, String fix, int fitting) {
    Remedy fewer =
        Remedy.ofJob("-np " + fitting, asked -> asked.toBuilder().ranks(fitting).build());
    return new FindingException(
        Finding.error("too-few-slots", message, fix)
            .on(hosts.stream().map(Candidate::name).toList())
            .with(fitting == 0 ? null : fewer));
  }
}
