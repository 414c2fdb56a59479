package muster.engine.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.HostNames;
import muster.engine.cluster.Switch;
import muster.engine.job.Job;
import muster.engine.text.Ranges;
import org.jspecify.annotations.Nullable;

/** Finds things in a drawing by a few typed letters, in any case. */
public final class Search {
  private Search() {}

  /**
   * Hosts and switches of exactly that name or range; else the ports that the word "uncabled" asks
   * for; else whatever has the text in its name, an address, or a part's name, model or driver.
   */
  public static List<Subject> find(Drawing drawing, String typed) {
    String text = HostNames.key(typed.strip());
    if (text.isEmpty()) return List.of();
    Set<String> range = range(text);
    List<Subject> named = matching(drawing.cluster(), range::contains, false);
    if (!named.isEmpty()) return named;
    if (text.equals("uncabled")) return uncabled(drawing);
    List<Subject> exact = matching(drawing.cluster(), text::equals, true);
    return exact.isEmpty() ? matching(drawing.cluster(), word -> word.contains(text), true) : exact;
  }

  private static List<Subject> matching(Cluster cluster, Predicate<String> test, boolean inParts) {
    Stream<Subject> hosts =
        cluster.hosts().stream()
            .filter(host ->
                (inParts ? words(host) : Stream.of(host.name())).map(HostNames::key).anyMatch(test))
            .map(host -> Subject.host(host.name()));
    Stream<Subject> switches =
        cluster.switches().stream()
            .map(Switch::name)
            .filter(name -> test.test(HostNames.key(name)))
            .map(Subject::networkSwitch);
    return Stream.concat(hosts, switches).toList();
  }

  private static Stream<String> words(Host host) {
    List<@Nullable String> words = new ArrayList<>();
    words.add(host.name());
    words.add(host.login().address());
    for (HostInterface nic : host.interfaces()) {
      words.add(nic.name());
      words.addAll(PortBlock.addresses(nic));
      words.addAll(nic.addresses());
    }
    for (Adapter card : host.adapters()) {
      words.add(card.name());
      words.add(card.model());
      words.add(card.driver());
    }
    return words.stream().flatMap(Stream::ofNullable);
  }

  private static List<Subject> uncabled(Drawing drawing) {
    return drawing.cluster().hosts().stream()
        .flatMap(host -> host.sockets().stream().map(port -> new End(host.name(), port)))
        .filter(port -> drawing.legend().networks().at(port).isEmpty())
        .map(Subject::port)
        .toList();
  }

  private static Set<String> range(String text) {
    try {
      return Set.copyOf(Ranges.expand(text, Job.MAX_HOSTS));
    } catch (IllegalArgumentException unfinished) {
      return Set.of();
    }
  }
}
