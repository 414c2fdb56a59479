package muster.engine.history;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import muster.engine.cluster.Login;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.run.Fingerprint;
import muster.engine.run.Run;
import muster.engine.text.Ranges;
import muster.engine.text.ShellWords;
import muster.engine.text.Words;

/** Two runs' settings side by side. */
public final class Comparison {
  /** One setting; a side is empty where that run did not have it. */
  public record Row(String name, String first, String second) {
    public boolean differs() {
      return !first.equals(second);
    }
  }

  private Comparison() {}

  public static List<Row> of(Run a, Run b) {
    Map<String, String> first = settings(a);
    Map<String, String> second = settings(b);
    for (Map.Entry<String, Fingerprint> variable : b.variables().entrySet()) {
      Fingerprint other = a.variables().get(variable.getKey());
      if (other != null && !other.equals(variable.getValue())) {
        second.put("-x " + variable.getKey(), "set to another value");
      }
    }
    Set<String> names = new LinkedHashSet<>(first.keySet());
    names.addAll(second.keySet());
    List<Row> rows = new ArrayList<>();
    for (String name : names) {
      Row row = new Row(name, first.getOrDefault(name, ""), second.getOrDefault(name, ""));
      if (row.differs() || !row.first().isEmpty()) rows.add(row);
    }
    return rows;
  }

  private static Map<String, String> settings(Run run) {
    Job job = run.plan().job();
    Duration timeout = job.timeout();
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("job", job.name());
    settings.put("command", ShellWords.join(job.command()));
    settings.put("launched from", run.plan().baseFolder().toString());
    settings.put("-np", Integer.toString(run.plan().size()));
    settings.put("hosts", placement(run.plan().hosts()));
    settings.put("logins", logins(run.plan().hosts()));
    settings.put("--map-by", Words.of(job.mapping()));
    settings.put("--bind-to", Words.of(job.binding()));
    settings.put("--oversubscribe", job.oversubscribe() ? "yes" : "");
    settings.put("--wdir", Objects.requireNonNullElse(job.workingFolder(), ""));
    settings.put("--tag-output", job.tagOutput() ? "yes" : "");
    settings.put("--timeout", timeout == null ? "" : timeout.toSeconds() + " s");
    settings.put("--api", Words.of(job.api()));
    settings.put("--mpj-args", job.mpjArguments() ? "yes" : "");
    settings.put("--target", job.target());
    settings.put("Muster", run.musterVersion());
    job.parameters()
        .forEach((name, value) -> settings.put("--mca " + name, ShellWords.quote(value)));
    run.variables().keySet().forEach(name -> settings.put("-x " + name, "set"));
    return settings;
  }

  /** As in {@code node[1-3]:4, node4:2}, with the ranks that each host had. */
  static String placement(List<PlacedHost> hosts) {
    Map<Integer, List<String>> byCount = new LinkedHashMap<>();
    for (PlacedHost host : hosts) {
      byCount.computeIfAbsent(host.ranks().size(), _ -> new ArrayList<>()).add(host.name());
    }
    return byCount.entrySet().stream()
        .map(like -> Ranges.foldHosts(like.getValue()) + ":" + like.getKey())
        .collect(Collectors.joining(", "));
  }

  private static String logins(List<PlacedHost> hosts) {
    Map<Login, List<String>> byLogin = new LinkedHashMap<>();
    for (PlacedHost host : hosts) {
      byLogin.computeIfAbsent(host.login(), _ -> new ArrayList<>()).add(host.name());
    }
    byLogin.remove(Login.DEFAULT);
    return byLogin.entrySet().stream()
        .map(like -> Ranges.foldHosts(like.getValue()) + " " + words(like.getKey()))
        .collect(Collectors.joining("; "));
  }

  private static String words(Login login) {
    List<String> words = new ArrayList<>();
    if (login.address() != null) words.add("at " + login.address());
    if (login.port() != null) words.add("port " + login.port());
    if (login.user() != null) words.add("as " + login.user());
    if (login.key() != null) words.add("key " + login.key());
    if (login.jump() != null) words.add("through " + login.jump());
    if (login.java() != null) words.add("with " + login.java());
    return String.join(" ", words);
  }
}
