package muster.engine.ssh;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.check.FindingException;
import muster.engine.cluster.Login;
import muster.engine.host.HostFindings;
import org.jspecify.annotations.Nullable;

/**
 * What a user would type after {@code ssh}. The parts may come from someone else's project file and
 * end up in a ProxyCommand, so none can be read as an option or as shell syntax.
 *
 * @param name what the host is called in messages
 */
record Destination(
    String name,
    String host,
    @Nullable String user,
    @Nullable Integer port,
    @Nullable String key,
    @Nullable String jump) {
  private static final String HOST = "[\\w:][\\w.:%-]*";
  private static final String USER = "[\\p{L}\\w][\\p{L}\\w.@\\\\+-]*";
  private static final Pattern HOP =
      Pattern.compile(
          "(?:ssh://)?(?:(?<user>%s)@)?(?:\\[(?<bracketed>%s)]|(?<host>\\w[\\w.-]*))(?::(?<port>\\d{1,5}))?"
              .formatted(USER, HOST));

  Destination {
    if (!host.matches(HOST)) throw invalid(name, "address", host);
    if (user != null && !user.matches(USER)) throw invalid(name, "user", user);
    if (port != null && (port < 1 || port > 65_535)) throw invalid(name, "port", port.toString());
    if (jump != null) {
      for (String hop : jump.split(",", -1)) matchHop(name, hop);
    }
  }

  static Destination of(String name, Login login) {
    String address = Objects.requireNonNullElse(login.address(), name);
    int at = address.lastIndexOf('@');
    String user = login.user() == null && at >= 0 ? address.substring(0, at) : login.user();
    String jump = login.jump() == null ? null : login.jump().replaceAll("\\s*,\\s*", ",");
    return new Destination(name, address.substring(at + 1), user, login.port(), login.key(), jump);
  }

  /** The last host of a ProxyJump chain, reached through those before it. */
  static Destination lastOf(String chain) {
    int comma = chain.lastIndexOf(',');
    String last = chain.substring(comma + 1);
    Matcher hop = matchHop(last, last);
    String host = Objects.requireNonNullElse(hop.group("host"), hop.group("bracketed"));
    Integer port = hop.group("port") == null ? null : Integer.valueOf(hop.group("port"));
    String before = comma < 0 ? null : chain.substring(0, comma);
    return new Destination(host, host, hop.group("user"), port, null, before);
  }

  private static Matcher matchHop(String name, String hop) {
    Matcher matcher = HOP.matcher(hop);
    if (!matcher.matches()) throw invalid(name, "jump host", hop);
    return matcher;
  }

  private static FindingException invalid(String name, String part, String value) {
    return HostFindings.error(
        "bad-login",
        name,
        "cannot be logged in to: \"" + HostFindings.printable(value) + "\" is not a valid " + part,
        "correct the " + part + " in the host list or the project");
  }
}
