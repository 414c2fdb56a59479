package muster.engine.check.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Severity;
import muster.engine.job.Origin;
import muster.engine.job.Settings;

public final class WrongVersion extends Rule {
  public WrongVersion() {
    super(
        "wrong-version",
        "The parameter belongs to another version of Open MPI, or to Muster's runtime. This version has renamed it, or would ignore it in silence.");
  }

  private static final List<List<String>> RENAMES =
      List.of(
          List.of("btl_sm_", "btl_vader_"),
          List.of("plm_rsh_", "plm_ssh_"),
          List.of("orte_", "prte_"),
          List.of("oob_tcp_if_", "prte_if_"));

  @Override
  public void check(Settings settings, List<Finding> out) {
    Target target = settings.target();
    if (!target.isOpenMpi()) return;
    for (Settings.Setting setting : settings.all()) {
      String name = setting.name();
      if (setting.declared() == null) {
        if (Catalogue.of(Target.EMBEDDED).find(name).isPresent()) {
          out.add(absent(setting, target).about(name));
        }
      } else if (target.isSince(5, 0) && name.matches("(orte|plm_rsh)_.*")) {
        counterpart(name, target)
            .ifPresent(right ->
                out.add(
                    note(target.label() + " calls " + name + " " + right)
                        .about(name)
                        .with(Remedy.rename(name, right, setting.value()))));
      }
    }
  }

  private Finding absent(Settings.Setting setting, Target target) {
    String name = setting.name();
    String message = target.label() + " has no " + name + ", so it would have no effect";
    if (name.endsWith("_single_copy_mechanism") && target.isSince(5, 0)) {
      boolean kept = Catalogue.of(target).choices("smsc").contains(setting.value());
      return warning(message + "; the smsc framework took its place")
          .with(Remedy.rename(name, "smsc", kept ? setting.value() : "^cma,knem,xpmem"));
    }
    String right = counterpart(name, target).orElse(null);
    // Sites set variables for every version that they offer.
    boolean stops =
        setting.origin().kind() != Origin.Kind.VARIABLE && (right != null || name.contains("_if_"));
    return finding(stops ? Severity.ERROR : Severity.WARNING, message)
        .with(right == null ? Remedy.unset(name) : Remedy.rename(name, right, setting.value()));
  }

  private static Optional<String> counterpart(String name, Target target) {
    return RENAMES.stream()
        .flatMap(pair -> Stream.of(pair, pair.reversed()))
        .filter(pair -> name.startsWith(pair.getFirst()))
        .map(pair -> pair.getLast() + name.substring(pair.getFirst().length()))
        .filter(other -> Catalogue.of(target).find(other).isPresent())
        .findFirst();
  }
}
