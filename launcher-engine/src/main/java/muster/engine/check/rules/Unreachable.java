package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.cluster.Cluster;
import muster.engine.plan.Plan;
import muster.engine.plan.Routes.Gap;
import muster.engine.text.Ranges;
import muster.engine.text.Words;
import muster.transport.TransportKind;
import muster.transport.param.Catalog;
import muster.transport.param.Parameter;
import muster.transport.param.Parameters;
import muster.transport.path.PathChooser;

public final class Unreachable implements Rule {
  private static final int MOST_LISTED = 3;

  @Override
  public String id() {
    return "unreachable";
  }

  @Override
  public String explanation() {
    return "The drawing and the parameters leave two of the job's ranks no path to each other.";
  }

  @Override
  public List<Finding> check(Plan plan, Cluster cluster) {
    List<Gap> gaps = plan.routes().gaps();
    if (gaps.isEmpty()) return List.of();
    List<String> lines = new ArrayList<>(List.of(fact(gaps.getFirst())));
    lines.addAll(gaps.getFirst().reasons());
    gaps.stream().skip(1).limit(MOST_LISTED).forEach(gap -> lines.add("also, " + fact(gap)));
    int unlisted = gaps.size() - 1 - MOST_LISTED;
    if (unlisted > 0) lines.add("and so for " + Words.count(unlisted, "more pair"));
    Set<String> hosts = new LinkedHashSet<>();
    for (Gap gap : gaps) {
      hosts.addAll(gap.from());
      hosts.addAll(gap.to());
    }
    String fix = fix(Parameters.of(plan.job().parameters()));
    return List.of(Finding.error(id(), String.join("\n", lines), fix).on(List.copyOf(hosts)));
  }

  private static String fact(Gap gap) {
    String from = Ranges.foldHosts(gap.from());
    if (gap.to().isEmpty()) return "the ranks within " + from + " cannot reach each other";
    return from
        + " cannot reach "
        + (gap.to().equals(gap.from()) ? "each other" : Ranges.foldHosts(gap.to()));
  }

  private static String fix(Parameters parameters) {
    if (!new PathChooser(parameters).allows(TransportKind.TCP)) return "--mca btl self,sm,tcp";
    for (Parameter filter : List.of(Catalog.TCP_IF_INCLUDE, Catalog.TCP_IF_EXCLUDE)) {
      if (parameters.isSet(filter)) {
        return "set " + filter.name() + " to allow a network that joins these hosts, or remove it";
      }
    }
    return "cable them to one network, each with an address of its own, or leave one side out";
  }
}
