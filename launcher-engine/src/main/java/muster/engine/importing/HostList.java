package muster.engine.importing;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Login;
import muster.engine.job.HostEntry;
import muster.engine.job.Job;
import muster.engine.merge.Draft;
import muster.engine.merge.Source;

/** Hosts with their slots. Their SSH settings fill in only what the drawing leaves unset. */
record HostList(Collection<Host> hosts) implements Source {
  /** Mentions of one host add up, as they do in a launch. */
  static HostList of(List<HostEntry> entries) {
    Map<String, Host> hosts = new LinkedHashMap<>();
    for (HostEntry entry : entries) {
      Host host =
          Host.named(entry.name())
              .withSlots(entry.slots())
              .withLogin(Login.DEFAULT.with(entry.user(), entry.port()));
      hosts.merge(HostNames.key(entry.name()), host, HostList::sum);
    }
    return new HostList(hosts.values());
  }

  @Override
  public void drawOn(Draft draft) {
    for (Host listed : hosts) {
      Host drawn = draft.host(listed.name());
      draft.put(
          drawn
              .withSlots(listed.slots() == null ? drawn.slots() : listed.slots())
              .withLogin(drawn.login().filledFrom(listed.login())));
    }
  }

  private static Host sum(Host first, Host next) {
    int slots =
        Objects.requireNonNullElse(first.slots(), 1) + Objects.requireNonNullElse(next.slots(), 1);
    return first
        .withSlots(Math.min(slots, Job.MAX_RANKS))
        .withLogin(first.login().filledFrom(next.login()));
  }
}
