package muster.engine.job;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;

/** What there is to say about how a line is written, which its job no longer shows. */
public final class LineRemarks {
  private LineRemarks() {}

  public static List<Finding> on(Arguments arguments, Job job) {
    Target target = Target.of(job.target());
    List<Finding> findings = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Arguments.Given given : arguments.options()) {
      switch (given.option()) {
        case FOREIGN -> findings.add(foreign(given, target));
        case MAP_BY -> {
          if (!MapBy.parse(given.values().getFirst()).exact()) {
            findings.add(passedOver(given, "Muster places ranks on hosts, and not on their parts"));
          }
        }
        case BIND_TO -> {
          if (MapBy.isPartOfHost(given.values().getFirst())) {
            findings.add(passedOver(given, "Muster pins a rank to one core or not at all"));
          }
        }
        case MCA -> {
          if (target.isBefore(5, 0)) {
            refusal(given, !seen.add(given.values().getFirst()), target).ifPresent(findings::add);
          }
        }
        default -> {}
      }
    }
    return findings;
  }

  private static Optional<Finding> refusal(Arguments.Given given, boolean repeated, Target target) {
    String name = given.values().getFirst();
    if (given.spelling().matches("-+(prte|pmix|ompi)mca")) {
      return Optional.of(
          Finding.error(
              "bad-argument",
              target.label() + " has no option " + given.spelling(),
              "write --mca " + name));
    }
    if (!repeated || target.isBefore(1, 8)) return Optional.empty();
    return Optional.of(
        Finding.error(
            "bad-argument",
            name + " is given twice, which " + target.label() + " refuses even if the values agree",
            "keep one"));
  }

  private static Finding foreign(Arguments.Given given, Target target) {
    ForeignOption option = ForeignOption.named(Option.bare(given.spelling())).orElseThrow();
    if (option.harmless()) return passedOver(given, option.reason());
    if (target.isOpenMpi()) {
      return passedOver(given, "the check does not follow how it places ranks");
    }
    return Finding.error(
        "unsupported-option",
        given + " would change the job, and Muster does not support it",
        option.reason());
  }

  private static Finding passedOver(Arguments.Given given, String reason) {
    return Finding.note("ignored-option", given + " is passed over: " + reason, null);
  }
}
