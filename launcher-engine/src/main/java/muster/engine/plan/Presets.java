package muster.engine.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.catalog.Target;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cluster;
import muster.engine.job.Job;
import muster.engine.job.Settings;

/** The choices of network that the drawing allows a job's hosts. */
public final class Presets {
  private final Target target;
  private final List<SiteHost> hosts;

  public Presets(Target target, List<SiteHost> hosts) {
    this.target = target;
    this.hosts = hosts;
  }

  /** For the hosts that the job uses, or for all where it cannot be placed or has a hostfile. */
  public static List<Preset> of(Cluster cluster, Job job) {
    Site site = new Site(cluster);
    List<SiteHost> hosts;
    try {
      Job listed = job.toBuilder().hostfile(null).build();
      hosts = site.hostsOf(Planner.place(site, listed, Path.of(""), ThisComputer.current()));
    } catch (FindingException reportedByTheCheck) {
      hosts = site.allHosts();
    }
    return new Presets(Target.of(job.target()), hosts).all();
  }

  public List<Preset> all() {
    List<Preset> all = new ArrayList<>();
    all.add(
        new Preset(
            "Automatic", "Each pair of ranks takes the fastest path that it has.", Map.of()));
    verbsOnly().ifPresent(all::add);
    all.addAll(overTcp());
    if (hosts.size() == 1) {
      all.add(
          new Preset(
              "Shared memory only", "No network at all, for a job on one host.", transports()));
    }
    return List.copyOf(all);
  }

  /** One for each shared subnet, fastest first, and last one with no filter. */
  public List<Preset> overTcp() {
    List<Preset> presets = new ArrayList<>();
    List<SharedSubnet> subnets = SharedSubnet.among(hosts);
    for (SharedSubnet shared : subnets) {
      boolean alone =
          subnets.stream().filter(each -> each.overInfiniBand() == shared.overInfiniBand()).count()
              == 1;
      String kind = shared.overInfiniBand() ? "IPoIB" : "Ethernet";
      Map<String, String> parameters = transports("tcp");
      parameters.put(Settings.TCP_INCLUDE, shared.subnet().toString());
      presets.add(
          new Preset(
              "TCP over " + (alone ? kind : shared.subnet()),
              "Between hosts, only TCP on " + shared.subnet() + ".",
              parameters));
    }
    presets.add(new Preset("TCP only", "Between hosts, TCP on any network.", transports("tcp")));
    return presets;
  }

  /** Empty unless one fabric joins all the hosts that are drawn. */
  public Optional<Preset> verbsOnly() {
    List<SiteHost> drawn =
        hosts.stream().filter(host -> host.networksKnown() || !host.ports().isEmpty()).toList();
    boolean joined =
        drawn.isEmpty()
            || drawn.getFirst().ports().stream()
                .anyMatch(port ->
                    port.isVerbs()
                        && drawn.stream()
                            .allMatch(host -> host.ports().stream().anyMatch(port::isJoinedTo)));
    if (!joined) return Optional.empty();
    Map<String, String> parameters =
        target.isSince(5, 0) ? Map.of("pml", "ucx") : transports("openib");
    if (target.isSince(4, 0) && target.isBefore(5, 0)) {
      parameters.put("btl_openib_allow_ib", "true");
    }
    return Optional.of(
        new Preset("Verbs only", "Between hosts, InfiniBand or RoCE without TCP.", parameters));
  }

  private Map<String, String> transports(String... between) {
    Map<String, String> parameters = new LinkedHashMap<>();
    // Another layer would take no notice of btl.
    if (target.isOpenMpi()) parameters.put("pml", "ob1");
    parameters.put(
        "btl",
        Stream.concat(Stream.of("self", target.sharedMemory()), Stream.of(between))
            .collect(Collectors.joining(",")));
    return parameters;
  }
}
