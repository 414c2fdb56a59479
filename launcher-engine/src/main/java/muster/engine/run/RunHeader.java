package muster.engine.run;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import muster.engine.Installation;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import org.jspecify.annotations.Nullable;

/** A record's first event: what was launched. */
final class RunHeader {
  private RunHeader() {}

  /** The event's names and values. */
  static Object[] fields(Plan plan) {
    Map<String, List<Integer>> hosts = new LinkedHashMap<>();
    Map<String, Object> logins = new LinkedHashMap<>();
    for (PlacedHost host : plan.hosts()) {
      hosts.put(host.name(), host.ranks());
      logins.put(host.name(), login(host));
    }
    return new Object[] {
      "version",
      EventLog.VERSION,
      "muster",
      Installation.version(),
      "job",
      job(plan),
      "hosts",
      hosts,
      "logins",
      logins
    };
  }

  private static Map<String, @Nullable Object> job(Plan plan) {
    Job job = plan.job();
    Duration timeout = job.timeout();
    Map<String, Object> checks = new TreeMap<>();
    for (Map.Entry<String, String> variable : plan.environment().entrySet()) {
      Fingerprint print = Fingerprint.of(variable.getValue());
      checks.put(variable.getKey(), List.of(print.length(), print.check()));
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("name", job.name());
    fields.put("command", job.command());
    fields.put("baseFolder", plan.baseFolder());
    fields.put("workingFolder", job.workingFolder());
    fields.put("mapping", job.mapping());
    fields.put("binding", job.binding());
    fields.put("oversubscribe", job.oversubscribe());
    fields.put("tagOutput", job.tagOutput());
    fields.put("timeoutMillis", timeout == null ? null : timeout.toMillis());
    fields.put("api", job.api());
    fields.put("mpjArguments", job.mpjArguments());
    fields.put("target", job.target());
    fields.put("parameters", job.parameters());
    fields.put("variables", new TreeSet<>(plan.environment().keySet()));
    fields.put("fingerprints", checks);
    return fields;
  }

  private static Map<String, @Nullable Object> login(PlacedHost host) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("local", host.local());
    fields.put("slots", host.slots());
    fields.put("address", host.login().address());
    fields.put("user", host.login().user());
    fields.put("port", host.login().port());
    fields.put("key", host.login().key());
    fields.put("jump", host.login().jump());
    fields.put("java", host.login().java());
    return fields;
  }
}
