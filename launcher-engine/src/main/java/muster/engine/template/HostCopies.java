package muster.engine.template;

import java.util.List;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Switch;
import muster.engine.template.TemplateException.Part;

/** New hosts like a drawn one: on its switches, with free addresses from its subnets. */
public final class HostCopies {
  private HostCopies() {}

  /** The drawing with the hosts added, or a {@link TemplateException}. */
  public static Cluster addTo(Cluster drawn, Host original, String names) {
    var batch = new Batch(drawn, names);
    for (HostInterface nic : original.interfaces()) {
      if (nic.isHostOnly()) continue;
      for (String address : nic.addresses()) {
        TemplateException.blaming(
            Part.NAMES, () -> batch.address(nic.name(), batch.freeRun(AddressRun.parse(address))));
      }
    }
    for (Cable cable : drawn.cables()) {
      follow(batch, original, cable.from(), cable.to());
      follow(batch, original, cable.to(), cable.from());
    }
    // The original's address would lead every copy to the same computer.
    return batch.stamp(original.withLogin(original.login().withAddress(null)));
  }

  private static void follow(Batch batch, Host original, Cable.End near, Cable.End far) {
    String socket = near.port();
    if (socket != null && near.device().equals(original.name()) && far.isSwitch()) {
      batch.cable(List.of(socket), new Switch(far.device(), original.kindOf(socket)));
    }
  }
}
