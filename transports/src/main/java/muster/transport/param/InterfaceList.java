package muster.transport.param;

import java.util.ArrayList;
import java.util.List;
import muster.transport.Cidr;

/** A value of {@code btl_tcp_if_include} or {@code btl_tcp_if_exclude}. */
public record InterfaceList(List<String> names, List<Cidr> subnets) {
  public static InterfaceList parse(Parameter parameter, String text) {
    List<String> names = new ArrayList<>();
    List<Cidr> subnets = new ArrayList<>();
    for (String entry : Parameters.entries(text)) {
      Cidr subnet = Cidr.parse(entry).orElse(null);
      if (subnet != null) {
        subnets.add(subnet);
      } else if (isName(entry)) {
        names.add(entry);
      } else {
        throw new ParameterException(
            parameter.name(),
            parameter.name()
                + " has "
                + entry
                + ", which is neither an interface's name nor an IPv4 subnet",
            "write a name such as eth0, or a subnet with its prefix length such as 10.1.0.0/24");
      }
    }
    return new InterfaceList(List.copyOf(names), List.copyOf(subnets));
  }

  private static boolean isName(String entry) {
    for (int i = 0; i < entry.length(); i++) {
      char c = entry.charAt(i);
      if (Character.isWhitespace(c) || "/*?^".indexOf(c) >= 0) return false;
    }
    return Character.isLetter(entry.charAt(0));
  }

  public boolean isEmpty() {
    return names.isEmpty() && subnets.isEmpty();
  }

  public boolean matches(String interfaceName, Cidr address) {
    for (Cidr subnet : subnets) {
      if (subnet.contains(address)) return true;
    }
    return names.contains(interfaceName);
  }
}
