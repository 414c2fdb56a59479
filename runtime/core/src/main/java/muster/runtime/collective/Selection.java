package muster.runtime.collective;

import static muster.runtime.collective.Algorithm.BINARY;
import static muster.runtime.collective.Algorithm.BRUCK;
import static muster.runtime.collective.Algorithm.BUTTERFLY;
import static muster.runtime.collective.Algorithm.CHAIN;
import static muster.runtime.collective.Algorithm.DIRECT;
import static muster.runtime.collective.Algorithm.DISSEMINATION;
import static muster.runtime.collective.Algorithm.DOUBLING;
import static muster.runtime.collective.Algorithm.HOSTS;
import static muster.runtime.collective.Algorithm.PAIRWISE;
import static muster.runtime.collective.Algorithm.RING;
import static muster.runtime.collective.Algorithm.TREE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import muster.runtime.MpiError;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;

/**
 * Which algorithm runs: the one that the user forces, or else the first in the table that fits. All
 * ranks choose alike, because they look only at what they all know.
 */
@SuppressWarnings("EnumOrdinal") // An index that never leaves this class.
public final class Selection {
  private static final long KIB = 1 << 10;
  private static final long MIB = 1 << 20;
  private static final long ANY = Long.MAX_VALUE;

  /** The most scratch that a leader may take to reorder its host's part of an all-to-all. */
  private static final long MOST_REORDERED_BYTES = 16 * MIB;

  /** The bytes are those of the message or, where each rank has a share, of the mean share. */
  private record Rule(Algorithm algorithm, int fromRanks, long fromBytes, long belowBytes) {}

  static final Selection UNFORCED = new Selection();

  private final Rule[][] rules;

  private Selection() {
    rules = new Rule[CollectiveKind.values().length][];
    for (CollectiveKind kind : CollectiveKind.values()) {
      rules[kind.ordinal()] = table(kind).toArray(new Rule[0]);
    }
  }

  private Selection(Selection base, Parameters forced) {
    rules = base.rules.clone();
    for (CollectiveKind kind : CollectiveKind.values()) {
      if (kind.parameter == null || !forced.isSet(kind.parameter)) continue;
      String name = forced.choice(kind.parameter).toUpperCase(Locale.ROOT);
      List<Rule> all = new ArrayList<>(List.of(rules[kind.ordinal()]));
      all.addFirst(always(Algorithm.valueOf(name)));
      rules[kind.ordinal()] = all.toArray(new Rule[0]);
    }
  }

  /** A communicator's hints have the names of the job's parameters, and go before them. */
  public static Selection of(Parameters ofJob, Map<String, String> hints) {
    Selection selection = new Selection(UNFORCED, ofJob);
    try {
      return new Selection(selection, Parameters.of(hints));
    } catch (ParameterException e) {
      throw new MpiError(MpiError.Kind.INFO_VALUE, "the communicator's hint " + e.getMessage());
    }
  }

  private static List<Rule> table(CollectiveKind kind) {
    return switch (kind) {
      case BARRIER -> List.of(always(HOSTS), always(DISSEMINATION));
      case BROADCAST ->
          List.of(
              always(HOSTS),
              new Rule(BINARY, 9, 2 * MIB, ANY),
              new Rule(CHAIN, 3, 4 * MIB, ANY),
              always(TREE));
      case GATHER, SCATTER ->
          List.of(new Rule(HOSTS, 1, 0, 4 * KIB), new Rule(TREE, 9, 0, 4 * KIB), always(DIRECT));
      case ALL_GATHER -> List.of(always(HOSTS), new Rule(RING, 1, 32 * KIB, ANY), always(DOUBLING));
      case ALL_TO_ALL ->
          List.of(new Rule(HOSTS, 1, 0, KIB), new Rule(BRUCK, 8, 0, 256), always(DIRECT));
      case REDUCE -> List.of(always(HOSTS), always(TREE));
      case ALL_REDUCE -> List.of(always(HOSTS), always(BUTTERFLY));
      case REDUCE_SCATTER -> List.of(always(HOSTS), new Rule(TREE, 8, 0, KIB), always(PAIRWISE));
      case SCAN -> List.of(always(HOSTS), always(DOUBLING));
      case NEIGHBOURS -> List.of(always(DIRECT));
    };
  }

  private static Rule always(Algorithm algorithm) {
    return new Rule(algorithm, 1, 0, ANY);
  }

  Algorithm choose(CollectiveKind kind, Exchange x, long bytes) {
    for (Rule rule : rules[kind.ordinal()]) {
      boolean fits =
          x.size() >= rule.fromRanks && bytes >= rule.fromBytes && bytes < rule.belowBytes;
      if (fits && (rule.algorithm != HOSTS || canGoByHost(kind, x, bytes))) return rule.algorithm;
    }
    throw new IllegalStateException("no rule for " + kind);
  }

  private static boolean canGoByHost(CollectiveKind kind, Exchange x, long bytes) {
    if (!x.team().isMixed()) return false;
    Hosts hosts = x.team().hosts();
    return switch (kind) {
      case REDUCE, ALL_REDUCE, REDUCE_SCATTER -> hosts.areInRankOrder || x.isCommutative();
      case SCAN -> hosts.areInRankOrder;
      case ALL_TO_ALL -> bytes <= MOST_REORDERED_BYTES / hosts.mostRanks / x.size();
      default -> true;
    };
  }
}
