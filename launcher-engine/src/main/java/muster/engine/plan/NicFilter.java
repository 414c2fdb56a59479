package muster.engine.plan;

import java.util.ArrayList;
import java.util.List;
import muster.engine.catalog.ComponentList;
import muster.engine.catalog.Target;
import muster.engine.cluster.HostInterface;
import muster.engine.job.Settings;
import muster.transport.Cidr;
import muster.transport.path.Nic;
import org.jspecify.annotations.Nullable;

/** A list of interfaces and subnets to include or to exclude, matched as the target would. */
public final class NicFilter {
  private static final String OPEN_MPI_DEFAULT = "127.0.0.1/8,sppp";

  /** One entry. It is a name, a subnet, or malformed. */
  public record Entry(String text, @Nullable Cidr subnet) {
    public boolean isName() {
      return subnet == null && Character.isLetter(text.charAt(0));
    }

    /** Open MPI builds the mask with a shift that is wrong for these two lengths. */
    public boolean defeatsOpenMpi() {
      return subnet != null && subnet.prefixLength() % Integer.SIZE == 0;
    }
  }

  private final Target target;
  private final boolean includes;
  private final List<Entry> entries;

  public NicFilter(Target target, boolean includes, String list) {
    this.target = target;
    this.includes = includes;
    entries =
        ComponentList.entries(list).stream()
            .filter(entry -> !entry.isBlank())
            .map(entry -> new Entry(entry.strip(), Cidr.parse(entry.strip()).orElse(null)))
            .toList();
  }

  public static NicFilter ofTcp(Settings settings) {
    Target target = settings.target();
    String include = settings.text(Settings.TCP_INCLUDE);
    if (!include.isBlank()) return new NicFilter(target, true, include);
    boolean byDefault = target.isOpenMpi() && !settings.has(Settings.TCP_EXCLUDE);
    return new NicFilter(
        target, false, byDefault ? OPEN_MPI_DEFAULT : settings.text(Settings.TCP_EXCLUDE));
  }

  public boolean includes() {
    return includes;
  }

  public List<Entry> entries() {
    return entries;
  }

  /** What the target sees on a host, loopback included. Open MPI skips the members of a bond. */
  public List<Nic> visible(SiteHost host) {
    List<Nic> nics = new ArrayList<>(host.nics().size() + 1);
    nics.add(Nic.LOOPBACK);
    for (Nic nic : host.nics()) {
      boolean skipped =
          target.isOpenMpi() && host.masterOf(nic.name()).filter(HostInterface::isBond).isPresent();
      if (!skipped && !nic.address().isLoopback()) nics.add(nic);
    }
    return nics;
  }

  /** What the entry says, before Open MPI widens or narrows it. */
  public List<Nic> meant(Entry entry, SiteHost host) {
    List<Nic> nics = visible(host);
    nics.removeIf(nic ->
        !(entry.subnet == null
            ? nic.name().equals(entry.text)
            : entry.subnet.contains(nic.address())));
    return nics;
  }

  public List<Nic> matched(Entry entry, SiteHost host) {
    if (!target.isOpenMpi()) return meant(entry, host);
    List<Nic> nics = visible(host);
    if (entry.defeatsOpenMpi()) return nics;
    // Open MPI turns a subnet into names, and from there on knows only those.
    List<String> names = new ArrayList<>();
    if (entry.isName()) names.add(entry.text);
    else meant(entry, host).forEach(nic -> names.add(nic.name()));
    if (target.isBefore(4, 1) && names.size() > 1) names.subList(1, names.size()).clear();
    nics.removeIf(nic -> !isAmong(nic.name(), names));
    return nics;
  }

  public List<Nic> matched(SiteHost host) {
    List<Nic> hit = new ArrayList<>();
    for (Entry entry : entries) hit.addAll(matched(entry, host));
    List<Nic> nics = visible(host);
    nics.retainAll(hit);
    return nics;
  }

  /** The included names that a host lacks. For Open MPI one is enough to turn TCP off there. */
  public List<String> missingNames(SiteHost host) {
    List<String> missing = new ArrayList<>();
    for (Entry entry : entries) {
      if (includes && entry.isName() && meant(entry, host).isEmpty()) missing.add(entry.text);
    }
    return missing;
  }

  /** The interfaces that are left for traffic, loopback among them if it passes. */
  public List<Nic> passing(SiteHost host) {
    List<Nic> matched = matched(host);
    if (includes && !target.isOpenMpi()) return matched;
    if (includes && !missingNames(host).isEmpty()) return List.of();
    if (includes && !matched.isEmpty()) return matched;
    List<Nic> nics = visible(host);
    nics.removeAll(includes ? List.of(Nic.LOOPBACK) : matched);
    return nics;
  }

  private boolean isAmong(String name, List<String> names) {
    for (String each : names) {
      if (includes ? name.equals(each) : name.startsWith(each)) return true;
    }
    return false;
  }
}
