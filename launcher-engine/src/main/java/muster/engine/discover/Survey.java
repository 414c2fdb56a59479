package muster.engine.discover;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import muster.engine.check.FindingException;
import muster.engine.host.Exchange;
import muster.engine.host.HostFindings;
import muster.engine.host.HostShell;
import muster.engine.host.ShellScripts;
import muster.engine.job.Job;
import muster.engine.text.Words;

/**
 * What one live host says of itself, in one round trip that needs neither root nor Java there.
 *
 * @param name what the host calls itself
 * @param cores physical ones, and no more than the login may use
 * @param defaultRoutes the names of the interfaces that lead to a router
 */
public record Survey(
    String name,
    int cores,
    List<LiveLink> links,
    List<LiveAdapter> adapters,
    List<String> defaultRoutes) {
  /** Start-up files on a busy shared home can be slow. */
  private static final Duration DEADLINE = Duration.ofSeconds(60);

  private static final Pattern ROUTE_DEVICE = Pattern.compile(" dev (\\S+)");

  /** Throws a {@link FindingException} that {@link HostFindings#fold} merges with other hosts'. */
  public static Survey of(HostShell shell, String host) throws InterruptedException {
    Exchange exchange;
    try {
      exchange =
          Exchange.run(shell, ShellScripts.command(Survey.class, "survey.sh", List.of()), DEADLINE);
    } catch (IOException e) {
      throw failure(host, String.valueOf(e.getMessage()), "see that ssh HOST ip addr works");
    }
    if (!exchange.out().endsWith("== end\n")) {
      String cause = exchange.out().isEmpty() ? "nothing ran" : "the answer was cut short";
      throw failure(
          host,
          (cause + "\n" + exchange.complaint()).strip(),
          "see that ssh HOST /bin/sh -c true works; the account needs a shell");
    }
    Survey survey = parse(exchange.out());
    if (survey.links.isEmpty()) {
      throw failure(
          host,
          "the ip command is missing or lists nothing",
          "install iproute2 there; only Linux hosts can be discovered");
    }
    return survey;
  }

  /** Reads what survey.sh printed. Whatever cannot be understood is left out. */
  public static Survey parse(String output) {
    Map<String, List<String>> sections = new HashMap<>();
    List<String> section = new ArrayList<>();
    for (String line : HostFindings.printable(output).lines().toList()) {
      if (line.startsWith("== ")) {
        section = sections.computeIfAbsent(line.substring(3), _ -> new ArrayList<>());
      } else if (!line.isBlank()) {
        section.add(line);
      }
    }
    Function<String, List<String>> lines = name -> sections.getOrDefault(name, List.of());
    Sysfs net = new Sysfs(lines.apply("net"));
    List<LiveLink> links =
        IpJson.read(String.join("\n", lines.apply("json")), net)
            .orElseGet(() -> IpText.read(lines.apply("links"), lines.apply("addresses"), net));
    return new Survey(
        String.join("", lines.apply("name")),
        cores(lines.apply("cores"), String.join("", lines.apply("cpus"))),
        links,
        LiveAdapters.read(new Sysfs(lines.apply("infiniband")), net, links),
        lines.apply("routes").stream()
            .flatMap(route -> ROUTE_DEVICE.matcher(route).results())
            .map(device -> device.group(1))
            .toList());
  }

  public Optional<LiveLink> link(String linkName) {
    return links.stream().filter(link -> link.name().equals(linkName)).findFirst();
  }

  /** 0 if the host tells neither. */
  private static int cores(List<String> siblings, String cpus) {
    int physical = new HashSet<>(siblings).size();
    int allowed = Words.number(cpus.strip(), 1, Job.MAX_RANKS).orElse(physical);
    return physical == 0 ? allowed : Math.min(physical, allowed);
  }

  private static FindingException failure(String host, String cause, String fix) {
    return HostFindings.error("no-survey", host, "could not be surveyed: " + cause, fix);
  }
}
