package muster.transport.param;

import java.util.List;

/** A value of {@code btl_openib_if_include} or {@code btl_openib_if_exclude}. */
public record DeviceList(List<String> entries) {
  public static DeviceList parse(Parameter parameter, String text) {
    List<String> entries = Parameters.entries(text);
    for (String entry : entries) {
      if (!entry.matches("[A-Za-z][\\w.-]*(:[1-9]\\d{0,2})?")) {
        throw new ParameterException(
            parameter.name(),
            parameter.name()
                + " has "
                + entry
                + ", which is neither an adapter nor one of its ports",
            "write an adapter such as mlx4_0, or a port, counted from 1, such as mlx4_0:1");
      }
    }
    return new DeviceList(List.copyOf(entries));
  }

  public boolean matches(String device, int port) {
    return entries.contains(device) || entries.contains(device + ":" + port);
  }
}
