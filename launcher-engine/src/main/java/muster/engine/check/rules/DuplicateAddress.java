package muster.engine.check.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.engine.check.Finding;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.plan.SiteHost;
import muster.engine.text.Ranges;
import muster.transport.Cidr;
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

public final class DuplicateAddress extends Rule {
  public DuplicateAddress() {
    super(
        ID,
        "Two hosts have the same address on one network, so traffic for one may reach the other.");
  }

  public static final String ID = "duplicate-address";

  private static final int MOST_LISTED = 5;

  private record Place(int address, @Nullable String segment) {}

  @Override
  public boolean concernsDrawing() {
    return true;
  }

  @Override
  public boolean readsPaths() {
    return false;
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Map<Place, List<String>> holders =
        scene.group(host ->
            scene.usable(host).stream()
                .filter(nic -> !SiteHost.leadsNowhere(nic))
                .map(DuplicateAddress::place)
                .toList());
    holders.values().removeIf(names -> names.size() < 2);
    if (holders.isEmpty()) return;
    List<String> lines = new ArrayList<>();
    holders.entrySet().stream()
        .limit(MOST_LISTED)
        .forEach(each ->
            lines.add(
                Ranges.foldHosts(each.getValue())
                    + " have the same address, "
                    + new Cidr(each.getKey().address, 0).dotted()));
    if (holders.size() > MOST_LISTED) {
      lines.add("and so for " + (holders.size() - MOST_LISTED) + " more");
    }
    List<String> hosts = Scene.hostsIn(holders);
    out.add(
        finding(scene.allowsTcp() ? Severity.ERROR : Severity.WARNING, String.join("\n", lines))
            .on(hosts)
            .advising(
                "give each an address of its own; if they are one machine, give it one name"));
  }

  private static Place place(Nic nic) {
    return new Place(nic.address().address(), nic.segment());
  }
}
