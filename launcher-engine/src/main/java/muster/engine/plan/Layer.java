package muster.engine.plan;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.engine.catalog.Catalogue;
import muster.engine.job.Settings;

/** What carries all of an Open MPI job's messages. Only under ob1 do the btl parameters count. */
public enum Layer {
  UCX("ucx", "ucx", port -> port.driver().startsWith("mlx")),
  PSM2("cm", "psm2", port -> port.driver().equals("hfi1")),
  PSM("cm", "psm", port -> port.driver().equals("qib")),
  MX("cm", "mx", port -> !port.isVerbs()),
  MXM("cm", "mxm", port -> port.driver().startsWith("mlx")),
  /** Libfabric runs over any network. */
  OFI("cm", "ofi", _ -> false),
  OB1("ob1", "ob1", _ -> false);

  private final String pml;
  private final String component;

  @SuppressWarnings("ImmutableEnumChecker") // The tests hold no state.
  private final Predicate<FabricPort> hardware;

  Layer(String pml, String component, Predicate<FabricPort> hardware) {
    this.pml = pml;
    this.component = component;
    this.hardware = hardware;
  }

  /** A list of transports shows that the user means ob1, so the job is judged by that. */
  public static Layer of(Settings settings, List<SiteHost> hosts) {
    if (!settings.target().isOpenMpi()) return OB1;
    boolean ob1 = OB1.isAllowed(settings);
    if (ob1 && settings.components("btl").includes()) return OB1;
    return preferred(settings, hosts)
        .orElseGet(() ->
            ob1
                ? OB1
                : Stream.of(UCX, OFI, PSM2, PSM, MX, MXM)
                    .filter(layer -> layer.isAllowed(settings))
                    .findFirst()
                    .orElse(OB1));
  }

  /** The layer that outranks ob1 on this hardware, where Open MPI was built with it. */
  public static Optional<Layer> preferred(Settings settings, List<SiteHost> hosts) {
    return Stream.of(UCX, PSM2, PSM, MX, MXM)
        .filter(layer -> layer.isAllowed(settings) && layer.volunteers(settings))
        .filter(layer ->
            hosts.stream()
                .allMatch(host ->
                    host.ports().stream().anyMatch(port -> port.live() && layer.drives(port))))
        .findFirst();
  }

  public String pml() {
    return pml;
  }

  public String component() {
    return component;
  }

  boolean drives(FabricPort port) {
    return hardware.test(port);
  }

  private boolean volunteers(Settings settings) {
    return switch (this) {
      case UCX -> settings.target().isSince(3, 0) || settings.components("pml").asksFor(pml);
      case MX, MXM -> settings.components("mtl").asksFor(component) || !OB1.isAllowed(settings);
      default -> true;
    };
  }

  private boolean isAllowed(Settings settings) {
    return isAllowed(settings, "pml", pml)
        && (!pml.equals("cm") || isAllowed(settings, "mtl", component));
  }

  private static boolean isAllowed(Settings settings, String framework, String component) {
    return settings.components(framework).allows(component)
        && Catalogue.framework(framework).orElseThrow().has(component, settings.target());
  }
}
