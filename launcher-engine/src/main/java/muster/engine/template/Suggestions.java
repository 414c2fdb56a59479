package muster.engine.template;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Networks;
import muster.engine.cluster.Switch;

/** Defaults for a template that carry on from what is drawn. */
public final class Suggestions {
  private static final Pattern NUMBERED = Pattern.compile("(.*\\D)(\\d{1,8})");
  private static final int USUAL_COUNT = 4;

  private final Cluster drawn;
  private final AddressBook book;
  private final Networks networks;

  public Suggestions(Cluster drawn) {
    this.drawn = drawn;
    book = new AddressBook(drawn);
    networks = Networks.of(drawn);
  }

  /** After node08 come {@code node[09-12]}. */
  public String names() {
    List<Matcher> numbered =
        drawn.hosts().stream()
            .map(host -> NUMBERED.matcher(host.name()))
            .filter(Matcher::matches)
            .toList();
    if (numbered.isEmpty()) return "node[1-" + USUAL_COUNT + "]";
    String stem = numbered.getLast().group(1);
    String digits =
        numbered.stream()
            .filter(name -> name.group(1).equals(stem))
            .map(name -> name.group(2))
            .max(Comparator.comparingInt(Integer::parseInt))
            .orElseThrow();
    int last = Integer.parseInt(digits);
    return stem + "[" + padded(last + 1, digits) + "-" + padded(last + USUAL_COUNT, digits) + "]";
  }

  /** Free addresses on the drawn network of that kind, or else in a private subnet wide enough. */
  public String address(LinkKind kind, boolean overCard, int count) {
    for (Host host : drawn.hosts().reversed()) {
      for (HostInterface nic : host.interfaces()) {
        if (nic.addresses().isEmpty() || !isOfKind(host, nic, kind, overCard)) continue;
        return book.freeRun(AddressRun.parse(nic.addresses().getFirst()), count).toString();
      }
    }
    var usual = AddressRun.parse(overCard ? "10." + privateNumber(kind) + ".0.1" : "192.168.1.1");
    return book.freeRun(usual.fits(count) ? usual : new AddressRun(usual.first(), 16), count)
        .toString();
  }

  /**
   * The switch that the last such host is on, or else any of that kind, or else a new one's name.
   */
  public String switchName(LinkKind kind, boolean overCard) {
    for (Host host : drawn.hosts().reversed()) {
      for (String socket : host.sockets()) {
        if (!isOfKind(host, socket, kind, overCard)) continue;
        Optional<End> far =
            networks.cablesAt(new End(host.name(), socket)).stream()
                .flatMap(cable -> cable.ends().stream())
                .filter(End::isSwitch)
                .findFirst();
        if (far.isPresent()) return far.get().device();
      }
    }
    boolean isRoce = overCard && kind == LinkKind.ETHERNET;
    return drawn.switches().stream()
        .filter(each -> each.kind() == kind && !isRoce)
        .map(Switch::name)
        .findFirst()
        .orElse(
            switch (kind) {
              case ETHERNET -> overCard ? "roce" : "lan";
              case INFINIBAND -> "fabric";
              case MYRINET -> "myrinet";
            });
  }

  private static boolean isOfKind(Host host, HostInterface nic, LinkKind kind, boolean overCard) {
    return host.carriersOf(nic).stream().anyMatch(socket -> isOfKind(host, socket, kind, overCard));
  }

  private static boolean isOfKind(Host host, String socket, LinkKind kind, boolean overCard) {
    return host.kindOf(socket) == kind && host.adapterWithPort(socket).isPresent() == overCard;
  }

  private static int privateNumber(LinkKind kind) {
    return switch (kind) {
      case INFINIBAND -> 1;
      case ETHERNET -> 2;
      case MYRINET -> 3;
    };
  }

  private static String padded(int number, String like) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(0, like.length() - digits.length())) + digits;
  }
}
