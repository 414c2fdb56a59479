package muster.engine.probe;

import java.util.Comparator;
import java.util.List;
import muster.engine.check.Finding;

/**
 * The outcome of a probe.
 *
 * @param findings errors first
 * @param hosts those that answered
 */
public record ProbeReport(
    List<Finding> findings, List<String> hosts, List<ProbedNetwork> networks) {
  public ProbeReport {
    findings = findings.stream().sorted(Comparator.comparing(Finding::severity)).toList();
  }

  public boolean hasErrors() {
    return findings.stream().anyMatch(Finding::isError);
  }
}
