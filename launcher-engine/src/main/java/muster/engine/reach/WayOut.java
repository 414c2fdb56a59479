package muster.engine.reach;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.transport.TransportKind;
import muster.transport.param.Catalog;
import org.jspecify.annotations.Nullable;

/** A change of parameters that gets a job onto a network that was seen to work. */
final class WayOut {
  private final Settings settings;
  private final @Nullable String network;

  WayOut(Paths paths) {
    settings = paths.settings();
    List<Pair> onTcp = paths.pairs().stream().filter(pair -> !pair.usesVerbs()).toList();
    Set<String> working = new LinkedHashSet<>();
    if (!onTcp.isEmpty()) working.addAll(workingFor(onTcp.getFirst()));
    onTcp.forEach(pair -> working.retainAll(workingFor(pair)));
    network = working.isEmpty() ? null : working.iterator().next();
  }

  /** Adds it to the finding's own fix. */
  Finding addTo(Finding finding) {
    if (!settings.chooser().allows(TransportKind.TCP)) {
      return with(finding, "allow tcp by leaving btl unset", Remedy.unset(Catalog.BTL.name()));
    }
    if (network == null) return finding;
    String include = Catalog.TCP_IF_INCLUDE.name();
    String words = "use --mca " + include + " " + network;
    Remedy remedy = Remedy.set(include, network);
    if (!settings.parameters().isSet(Catalog.TCP_IF_EXCLUDE)) return with(finding, words, remedy);
    String exclude = Catalog.TCP_IF_EXCLUDE.name();
    return with(finding, words + " in place of " + exclude, remedy.and(Remedy.unset(exclude)));
  }

  private static Finding with(Finding finding, String words, Remedy remedy) {
    String fix = finding.fix() + ", or " + words;
    return new Finding(finding.id(), finding.severity(), finding.message(), finding.hosts(), fix)
        .with(remedy);
  }

  private static List<String> workingFor(Pair pair) {
    return pair.trials().stream().filter(Trial::connected).map(Trial::network).toList();
  }
}
