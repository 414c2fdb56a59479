package muster.engine.reach;

import java.util.ArrayList;
import java.util.List;
import muster.transport.TransportKind;
import muster.transport.path.HostFacts;
import muster.transport.path.Route;
import muster.transport.path.Route.Candidate;
import org.jspecify.annotations.Nullable;

/** One host calling another: the route that its ranks would take, and the calls that test it. */
public final class Pair {
  private final HostFacts from;
  private final HostFacts to;
  private final Route route;

  /** The route's own candidates, best first, and then those that the job would not use. */
  private final List<Trial> trials = new ArrayList<>();

  Pair(HostFacts from, HostFacts to, Route route) {
    this.from = from;
    this.to = to;
    this.route = route;
    for (Candidate path : route.candidates()) trials.add(new Trial(from(), to(), path));
  }

  public String from() {
    return from.name();
  }

  public String to() {
    return to.name();
  }

  public Route route() {
    return route;
  }

  public boolean usesVerbs() {
    return route.transport() == TransportKind.OPENIB;
  }

  boolean isOneMachine() {
    return from.nics().equals(to.nics());
  }

  List<Trial> trials() {
    return trials;
  }

  List<Trial> allowed() {
    return trials.subList(0, route.candidates().size());
  }

  void addOtherNetworks() {
    Route unfiltered = Settings.DEFAULT.chooser().overTcp(from, to, false, List.of());
    for (Candidate path : unfiltered.candidates()) {
      if (!route.candidates().contains(path)) trials.add(new Trial(from(), to(), path));
    }
  }

  /** The first allowed path that is not known to fail. */
  @Nullable Trial taken() {
    for (Trial trial : allowed()) {
      if (!trial.failed()) return trial;
    }
    return null;
  }

  Harm harmOf(Trial failed) {
    if (!allowed().contains(failed)) return Harm.NONE;
    Trial taken = taken();
    if (taken == null) return Harm.FATAL;
    return trials.indexOf(failed) < trials.indexOf(taken) ? Harm.DETOUR : Harm.NO_SPARE;
  }
}
