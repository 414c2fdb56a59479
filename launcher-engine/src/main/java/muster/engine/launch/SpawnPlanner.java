package muster.engine.launch;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.check.FindingException;
import muster.engine.job.Job;
import muster.engine.plan.PlacedHost;
import muster.engine.plan.Plan;
import muster.engine.plan.Routes;
import muster.runtime.control.Lineage;
import muster.runtime.control.Question;
import muster.runtime.control.Question.Command;
import muster.transport.param.Catalog;
import muster.transport.path.Detours;

/**
 * Turns a rank's call of spawn into a world, on the hosts that have the fewest ranks for their
 * slots.
 */
final class SpawnPlanner {
  private final World parent;
  private final Payload payload;
  private final Map<String, Integer> ranksOnHost;

  SpawnPlanner(World parent, Payload payload, Map<String, Integer> ranksOnHost) {
    this.parent = parent;
    this.payload = payload;
    this.ranksOnHost = new HashMap<>(ranksOnHost);
  }

  World plan(Question question, int asker, Detours paths) {
    List<Job> programs = new ArrayList<>();
    List<PlacedHost> placed = new ArrayList<>();
    int size = 0;
    for (Command command : question.commands()) {
      programs.add(jobOf(command, asker));
      placed.addAll(place(command, size));
      size += command.count();
    }
    Map<String, String> environment = new HashMap<>(parent.plan().environment());
    // A command with no class path of its own gets the asker's.
    environment.put("CLASSPATH", here(String.join(":", question.classPath())));
    Job whole = programs.getFirst().toBuilder().ranks(size).build();
    Lineage lineage =
        new Lineage(
            parent.lineage().slots(),
            question.port(),
            question.commands().stream().map(Command::count).toList());
    Plan plan = new Plan(whole, parent.plan().baseFolder(), placed, environment, Routes.NONE);
    return new World(plan, programs, lineage, parent.hosts(), paths, new CompletableFuture<>());
  }

  private Job jobOf(Command command, int asker) {
    List<String> words = new ArrayList<>(command.words());
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i - 1).matches("-cp|-classpath|--class-path|-jar")) {
        words.set(i, here(words.get(i)));
      }
    }
    Job job = parent.plan().job().withoutParameter(Catalog.DEBUG_RANKS.name());
    String folder = command.hints().get("wdir");
    return job.toBuilder()
        .name("spawned by rank " + asker)
        .command(words)
        .timeout(null)
        .workingFolder(folder == null ? job.workingFolder() : folder)
        .build();
  }

  /** A rank knows its class path only as it was staged on its host. */
  private String here(String classPath) {
    return Stream.of(classPath.split(":", -1))
        .map(payload::sourceOf)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private List<PlacedHost> place(Command command, int firstRank) {
    List<PlacedHost> allowed = allowed(command.hints().getOrDefault("host", ""));
    Map<PlacedHost, List<Integer>> ranks = new LinkedHashMap<>();
    Comparator<PlacedHost> byLoad =
        Comparator.comparingDouble(
            host -> (ranksOnHost.getOrDefault(host.name(), 0) + 1.0) / Math.max(1, host.slots()));
    for (int i = 0; i < command.count(); i++) {
      PlacedHost host = allowed.stream().min(byLoad).orElseThrow();
      ranksOnHost.merge(host.name(), 1, Integer::sum);
      ranks.computeIfAbsent(host, _ -> new ArrayList<>()).add(firstRank + i);
    }
    List<PlacedHost> placed = new ArrayList<>();
    ranks.forEach((host, own) ->
        placed.add(new PlacedHost(host.name(), host.login(), host.local(), host.slots(), own)));
    return placed;
  }

  private List<PlacedHost> allowed(String hint) {
    if (hint.isBlank()) return parent.hosts();
    List<PlacedHost> named = new ArrayList<>();
    for (String name : hint.strip().split("\\s*,\\s*", -1)) {
      named.add(
          parent.hosts().stream()
              .filter(host ->
                  host.name().equalsIgnoreCase(name) || (host.local() && name.equals("localhost")))
              .findFirst()
              .orElseThrow(() ->
                  FindingException.error(
                      "spawn",
                      "the host " + name + " runs no rank of this job",
                      "name one that does")));
    }
    return named;
  }
}
