package muster.engine.ssh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.engine.check.FindingException;
import muster.engine.host.HostFindings;

/**
 * The ssh_config(5) options that apply to one host, with their defaults and tokens.
 *
 * @param options by lower-case keyword, each with its values in the order found
 */
record HostSettings(Destination destination, Map<String, List<String>> options) {
  static final int DEFAULT_PORT = 22;
  private static final Pattern TOKEN = Pattern.compile("%(.)");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");
  private static final List<String> DEFAULT_KEYS =
      List.of("~/.ssh/id_rsa", "~/.ssh/id_ecdsa", "~/.ssh/id_ed25519");

  /** Empty also where the option is set to "none". */
  Optional<String> value(String key) {
    return values(key).stream().findFirst().filter(value -> !value.equalsIgnoreCase("none"));
  }

  List<String> values(String key) {
    return options.getOrDefault(key, List.of());
  }

  boolean flag(String key, boolean otherwise) {
    return value(key)
        .map(value -> Set.of("yes", "true").contains(value.toLowerCase(Locale.ROOT)))
        .orElse(otherwise);
  }

  /** The option where it is a number above zero, which is how ssh marks one as set. */
  int number(String key, int otherwise) {
    return value(key)
        .filter(v -> v.matches("[1-9]\\d{0,8}"))
        .map(Integer::valueOf)
        .orElse(otherwise);
  }

  String name() {
    return destination.name();
  }

  String hostName() {
    return value("hostname").orElse(destination.host()).toLowerCase(Locale.ROOT);
  }

  String user() {
    return value("user").orElse(System.getProperty("user.name"));
  }

  int port() {
    return number("port", DEFAULT_PORT);
  }

  Optional<String> proxyCommand() {
    return value("proxycommand").map(this::expandTokens);
  }

  List<Path> keyFiles() {
    List<Path> files = new ArrayList<>();
    chosenKey().ifPresent(files::add);
    List<String> configured = values("identityfile");
    for (String file : configured.isEmpty() ? DEFAULT_KEYS : configured) files.add(path(file));
    return files.stream().distinct().toList();
  }

  /** The key that the project names for this host. */
  Optional<Path> chosenKey() {
    return Optional.ofNullable(destination.key()).map(HostSettings::underHome);
  }

  List<Path> certificateFiles() {
    return Stream.concat(
            values("certificatefile").stream().map(this::path),
            keyFiles().stream().map(key -> Path.of(key + "-cert.pub")))
        .toList();
  }

  Optional<Path> agentSocket() {
    String agent = values("identityagent").stream().findFirst().orElse("SSH_AUTH_SOCK");
    if (agent.equalsIgnoreCase("none")) return Optional.empty();
    if (!agent.matches("SSH_AUTH_SOCK|\\$\\w+")) return Optional.of(path(agent));
    return Optional.ofNullable(System.getenv(agent.replace("$", ""))).map(Path::of);
  }

  List<Path> userKnownHosts() {
    return paths("userknownhostsfile", "~/.ssh/known_hosts ~/.ssh/known_hosts2");
  }

  List<Path> globalKnownHosts() {
    return paths("globalknownhostsfile", "/etc/ssh/ssh_known_hosts");
  }

  /** What SendEnv and SetEnv pass on; the host takes those that it accepts. */
  Map<String, String> environment() {
    Map<String, String> sent = new LinkedHashMap<>();
    String patterns = String.join(",", values("sendenv")).replace(' ', ',');
    System.getenv()
        .forEach((name, value) -> {
          if (Wildcards.matchList(patterns, name)) sent.put(name, value);
        });
    for (String assignment : values("setenv")) {
      String[] sides = assignment.split("=", 2);
      if (sides.length == 2) sent.put(sides[0], sides[1]);
    }
    return sent;
  }

  FindingException error(String id, String predicate, String fix) {
    return HostFindings.error(id, name(), predicate, fix);
  }

  /** ssh prints these unquoted, so only a space before the start of a path parts two of them. */
  private List<Path> paths(String key, String otherwise) {
    String files = values(key).isEmpty() ? otherwise : value(key).orElse("");
    return Stream.of(files.split(" +(?=[/~%$]|[A-Za-z]:)"))
        .filter(file -> !file.isEmpty())
        .map(this::path)
        .toList();
  }

  private Path path(String setting) {
    return underHome(
        VARIABLE
            .matcher(expandTokens(setting))
            .replaceAll(
                name -> Matcher.quoteReplacement(System.getenv().getOrDefault(name.group(1), ""))));
  }

  private static Path underHome(String file) {
    return file.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), file.substring(2))
        : Path.of(file);
  }

  private String expandTokens(String text) {
    return TOKEN
        .matcher(text)
        .replaceAll(token ->
            Matcher.quoteReplacement(
                switch (token.group(1)) {
                  case "%" -> "%";
                  case "d" -> System.getProperty("user.home");
                  case "h" -> hostName();
                  case "k" -> value("hostkeyalias").orElse(destination.host());
                  case "n" -> destination.host();
                  case "p" -> Integer.toString(port());
                  case "r" -> user();
                  case "u" -> Objects.requireNonNull(System.getProperty("user.name"));
                  default -> token.group();
                }));
  }
}
