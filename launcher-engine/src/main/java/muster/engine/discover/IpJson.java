package muster.engine.discover;

import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Reads {@code ip -j -d addr show}. */
final class IpJson {
  private static final ObjectMapper JSON = new ObjectMapper();

  private IpJson() {}

  /** Empty if the host's ip could not print it. */
  static Optional<List<LiveLink>> read(String text, Sysfs net) {
    try {
      List<LiveLink> links =
          JSON.readTree(text)
              .valueStream()
              .filter(link -> link.has("ifname"))
              .map(link -> link(link, net))
              .toList();
      return links.isEmpty() ? Optional.empty() : Optional.of(links);
    } catch (JacksonException broken) {
      return Optional.empty();
    }
  }

  private static LiveLink link(JsonNode link, Sysfs net) {
    String name = link.path("ifname").asString("");
    String kind = link.at("/linkinfo/info_kind").asString("");
    JsonNode details = link.at("/linkinfo/info_data");
    return new LiveLink(
        name,
        kind,
        link.path("link_type").asString(""),
        link.path("address").asString(""),
        link.path("flags").valueStream().map(each -> each.asString("")).toList(),
        link.path("mtu").asInt(0),
        link.path("addr_info").valueStream().flatMap(address -> address(address).stream()).toList(),
        link.path("master").asString(""),
        link.path("link").asString(""),
        kind.equals("bond") ? details.path("mode").asString("") : "",
        kind.equals("vlan") && details.has("id") ? details.path("id").asInt(0) : null,
        net.speedOf(name));
  }

  private static Optional<String> address(JsonNode address) {
    return Optional.of(
            address.path("local").asString("") + "/" + address.path("prefixlen").asString(""))
        .filter(text ->
            LiveLink.isLasting(
                text,
                address.path("scope").asString(""),
                address.path("temporary").asBoolean(false)));
  }
}
