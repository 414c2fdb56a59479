package muster.engine.job;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An option of mpirun's that Muster has no use for.
 *
 * @param harmless whether the job means the same without it
 */
record ForeignOption(int valueCount, boolean harmless, String reason) {
  private static final Map<String, ForeignOption> BY_NAME = new LinkedHashMap<>();

  static {
    String reports = "it only changes what mpirun reports";
    add(
        0,
        true,
        reports,
        "v verbose q quiet d debug-devel debug-daemons debug-daemons-file display-map display-devel-map"
            + " display-allocation display-topo report-bindings show-progress leave-session-attached report-state-on-timeout get-stack-traces");
    add(1, true, reports, "display report-pid report-uri");
    String output = "Muster keeps each rank's output in the run's record";
    add(0, true, output, "timestamp-output merge-stderr-to-stdout xml");
    add(1, true, output, "output output-filename output-directory xml-file");
    String staging = "Muster sends each host what it needs";
    add(
        0,
        true,
        staging,
        "noprefix enable-orterun-prefix-by-default s preload-binary no-daemonize");
    add(1, true, staging, "prefix path preload-files launch-agent tmpdir");
    String pinning = "Muster pins a rank to one core or not at all";
    add(0, true, pinning, "bind-to-socket bysocket use-hwthread-cpus");
    add(1, true, pinning, "cpu-set cpu-list slot-list cpus-per-proc cpus-per-rank");
    add(1, true, "ranks are numbered as --map-by deals them", "rank-by");
    add(0, true, "hosts may differ without it", "hetero hetero-nodes hetero-apps");
    add(0, true, "a failing rank always ends the job", "enable-recovery continuous");
    add(0, true, "that is the default", "nooversubscribe");
    add(1, true, "standard input goes to rank 0", "stdin");
    add(1, false, "name the hosts with -H or --hostfile", "rankfile rf default-hostfile");
    add(0, false, "name the other hosts with -H or --hostfile", "nolocal");
    add(1, false, "give the ranks of each host with -N", "npersocket");
    add(1, false, "a job runs one program", "app");
  }

  /** The name has no dashes before it. */
  static Optional<ForeignOption> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  private static void add(int valueCount, boolean harmless, String reason, String names) {
    for (String name : names.split(" ", -1)) {
      BY_NAME.put(name, new ForeignOption(valueCount, harmless, reason));
    }
  }
}
