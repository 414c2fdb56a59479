package muster.engine.plan;

import java.util.ArrayList;
import java.util.List;
import muster.engine.job.Job;
import muster.engine.job.Settings;
import muster.transport.TransportKind;
import muster.transport.param.Parameters;
import muster.transport.path.PathChooser;
import muster.transport.path.Route;
import org.jspecify.annotations.Nullable;

/** How one target joins two ranks. */
interface Paths {
  /**
   * The outcome for one pair.
   *
   * @param transport null if nothing can carry the traffic
   * @param from the interface or port, or empty where the drawing does not tell
   * @param reasons why each faster transport was not taken, then why this one was
   */
  record Choice(@Nullable String transport, String from, String to, List<String> reasons) {
    static Choice of(Route route, String sharedMemory) {
      List<String> reasons = new ArrayList<>(route.ruledOut());
      TransportKind kind = route.transport();
      if (kind == null) return new Choice(null, "", "", reasons);
      if (kind == TransportKind.SM) {
        return new Choice(sharedMemory, "", "", List.of("the ranks share a host"));
      }
      Route.PortPair ports = route.ports();
      if (ports != null) {
        reasons.add(ports.from().name() + " and " + ports.to().name() + " are on one fabric");
        return new Choice(kind.toString(), ports.from().name(), ports.to().name(), reasons);
      }
      if (route.candidates().isEmpty()) {
        reasons.add("the drawing does not show the networks of both hosts");
        return new Choice(kind.toString(), "", "", reasons);
      }
      Route.Candidate best = route.candidates().getFirst();
      int count = route.candidates().size();
      String subnet = best.to().address().subnet().toString();
      reasons.add(
          best.isRouted()
              ? "they share no subnet, so tcp needs a router to " + subnet
              : subnet
                  + (count == 1 ? " is the only" : " is the best")
                  + " network that tcp may use between them");
      return new Choice(kind.toString(), best.from().name(), best.to().name(), reasons);
    }
  }

  Choice choose(SiteHost from, SiteHost to, boolean sameHost);

  /** Throws ParameterException if the job's values leave the choice undefined. */
  static Paths of(Job job, Settings settings, List<SiteHost> hosts) {
    if (settings.target().isOpenMpi()) return new OpenMpiPaths(settings, Layer.of(settings, hosts));
    PathChooser chooser = new PathChooser(Parameters.of(job.parameters()));
    return (from, to, sameHost) ->
        Choice.of(chooser.choose(from.facts(), to.facts(), sameHost), "sm");
  }
}
