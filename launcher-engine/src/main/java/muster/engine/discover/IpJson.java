package muster.engine.discover;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Optional;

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
    } catch (JsonProcessingException broken) {
      return Optional.empty();
    }
  }

  private static LiveLink link(JsonNode link, Sysfs net) {
    String name = link.path("ifname").asText();
    String kind = link.at("/linkinfo/info_kind").asText();
    JsonNode details = link.at("/linkinfo/info_data");
    return new LiveLink(
        name,
        kind,
        link.path("link_type").asText(),
        link.path("address").asText(),
        link.path("flags").valueStream().map(JsonNode::asText).toList(),
        link.path("mtu").asInt(),
        link.path("addr_info").valueStream().flatMap(address -> address(address).stream()).toList(),
        link.path("master").asText(),
        link.path("link").asText(""),
        kind.equals("bond") ? details.path("mode").asText() : "",
        kind.equals("vlan") && details.has("id") ? details.path("id").asInt() : null,
        net.speedOf(name));
  }

  private static Optional<String> address(JsonNode address) {
    return Optional.of(address.path("local").asText() + "/" + address.path("prefixlen").asText())
        .filter(
            text ->
                LiveLink.isLasting(
                    text, address.path("scope").asText(), address.path("temporary").asBoolean()));
  }
}
