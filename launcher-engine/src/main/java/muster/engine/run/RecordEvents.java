package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import muster.engine.cluster.Login;
import muster.engine.job.Api;
import muster.engine.job.Binding;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.plan.Routes;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.MissingNode;

/** Reads the events of a record back into values. */
final class RecordEvents {
  private static final ObjectMapper JSON = new ObjectMapper();

  private RecordEvents() {}

  static BufferedReader open(Path folder) throws IOException {
    return new BufferedReader(new FileReader(folder.resolve(EventLog.FILE).toFile(), UTF_8));
  }

  /** A line that a crash or a full disk tore is an event of no kind. */
  static JsonNode parse(@Nullable String line) {
    try {
      return line == null ? MissingNode.getInstance() : JSON.readTree(line);
    } catch (JacksonException torn) {
      return MissingNode.getInstance();
    }
  }

  static String kind(JsonNode event) {
    return event.path("event").asString("");
  }

  static Instant time(JsonNode event) {
    return Instant.ofEpochMilli(event.path("time").asLong(0));
  }

  /** Every variable comes back as one to be forwarded, since no value is recorded. */
  static Plan plan(JsonNode header) throws IOException {
    if (!kind(header).equals("run")) throw new IOException("it does not say what was launched");
    if (header.path("version").asInt(0) > EventLog.VERSION) {
      throw new IOException("a newer Muster wrote it");
    }
    List<PlacedHost> hosts = new ArrayList<>();
    for (Map.Entry<String, JsonNode> host : header.path("hosts").properties()) {
      JsonNode login = header.path("logins").path(host.getKey());
      hosts.add(host(host.getKey(), numbers(host.getValue()), login));
    }
    List<Integer> ranks = hosts.stream().flatMap(host -> host.ranks().stream()).sorted().toList();
    if (ranks.isEmpty()) throw new IOException("it names no rank");
    for (int rank = 0; rank < ranks.size(); rank++) {
      if (ranks.get(rank) != rank) throw new IOException("it gives rank " + rank + " no one host");
    }
    JsonNode job = header.path("job");
    Path base = Path.of(job.path("baseFolder").asString("/"));
    return new Plan(job(job, hosts, ranks.size()), base, hosts, Map.of(), Routes.NONE);
  }

  private static PlacedHost host(String name, List<Integer> ranks, JsonNode how) {
    Login login =
        new Login(
            how.path("address").stringValue(null),
            how.path("user").stringValue(null),
            how.has("port") ? how.get("port").asInt(0) : null,
            how.path("key").stringValue(null),
            how.path("jump").stringValue(null),
            how.path("java").stringValue(null));
    int slots = how.path("slots").asInt(ranks.size());
    return new PlacedHost(name, login, how.path("local").asBoolean(false), slots, ranks);
  }

  private static Job job(JsonNode job, List<PlacedHost> hosts, int size) {
    Map<String, String> parameters = new LinkedHashMap<>();
    job.path("parameters").forEachEntry((name, value) -> parameters.put(name, value.asString("")));
    long timeoutMillis = job.path("timeoutMillis").asLong(0);
    return Job.builder()
        .name(job.path("name").asString(""))
        .command(texts(job.path("command")))
        .ranks(size)
        .hosts(hosts.stream().map(PlacedHost::entry).toList())
        .mapping(word(job.path("mapping"), Mapping.SLOT))
        .binding(word(job.path("binding"), Binding.NONE))
        .oversubscribe(job.path("oversubscribe").asBoolean(false))
        .parameters(parameters)
        .forwardedVariables(texts(job.path("variables")))
        .workingFolder(job.path("workingFolder").stringValue(null))
        .tagOutput(job.path("tagOutput").asBoolean(false))
        .timeout(timeoutMillis == 0 ? null : Duration.ofMillis(timeoutMillis))
        .api(word(job.path("api"), Api.AUTO))
        .mpjArguments(job.path("mpjArguments").asBoolean(false))
        .target(job.path("target").asString(Job.EMBEDDED))
        .build();
  }

  static Map<String, Fingerprint> fingerprints(JsonNode header) {
    Map<String, Fingerprint> prints = new TreeMap<>();
    header
        .at("/job/fingerprints")
        .forEachEntry((name, two) ->
            prints.put(name, new Fingerprint(two.path(0).asInt(0), two.path(1).asInt(0))));
    return prints;
  }

  static Finding finding(JsonNode event) {
    return new Finding(
        event.path("id").asString(""),
        word(event.path("severity"), Severity.NOTE),
        event.path("message").asString(""),
        texts(event.path("hosts")),
        event.path("fix").stringValue(null));
  }

  /** By a record's last event; null while the run goes on. */
  static @Nullable Outcome outcome(JsonNode last, Instant started, boolean live) {
    Instant ended = last.has("time") ? time(last) : started;
    Duration elapsed = Duration.between(started, ended);
    if (kind(last).equals("end")) {
      return new Outcome(
          Objects.requireNonNullElse(last.path("id").stringValue(null), "unknown"),
          last.path("status").asInt(0),
          last.path("verdict").asString(""),
          last.path("fix").stringValue(null),
          elapsed,
          numbers(last.path("ranks")),
          texts(last.path("hosts")),
          last.path("aftermath").asString(""));
    }
    if (live) return null;
    return new Outcome(
        Outcome.LAUNCHER_DIED,
        1,
        "the launcher died while the job ran, and the ranks ended with it",
        "keep Muster running until the job ends; in a terminal, use nohup or tmux",
        elapsed);
  }

  static <E extends Enum<E>> E word(JsonNode node, E fallback) {
    return Words.constant(fallback.getDeclaringClass(), node.asString("")).orElse(fallback);
  }

  static List<Integer> numbers(JsonNode list) {
    return list.valueStream().map(each -> each.asInt(0)).toList();
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(each -> each.asString("")).toList();
  }
}
