package muster.engine.ssh;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.Session;
import java.util.List;
import java.util.stream.Stream;

/** Gives a session the user's algorithms and login methods, as far as JSch has them. */
final class Algorithms {
  private Algorithms() {}

  static void apply(HostSettings host, HostKeyCheck hostKeys, Session session) {
    set(session, "kex", available(chosen(host, "kexalgorithms", "kex")));
    for (String direction : List.of(".c2s", ".s2c")) {
      set(session, "cipher" + direction, available(chosen(host, "ciphers", "cipher.c2s")));
      set(session, "mac" + direction, available(chosen(host, "macs", "mac.c2s")));
    }
    List<String> hostKeyTypes = available(chosen(host, "hostkeyalgorithms", "server_host_key"));
    set(session, "server_host_key", hostKeys.prefer(hostKeyTypes));
    session.setConfig("prefer_known_host_key_types", "no");
    // Not narrowed, since an agent signs with keys that JSch cannot; ssh renamed it in 8.5.
    String accepted =
        host.value("pubkeyacceptedkeytypes").isPresent()
            ? "pubkeyacceptedkeytypes"
            : "pubkeyacceptedalgorithms";
    set(session, "PubkeyAcceptedAlgorithms", chosen(host, accepted, "PubkeyAcceptedAlgorithms"));
    set(session, "PreferredAuthentications", methods(host));
    // JSch would try out each optional algorithm on every connection.
    for (String check : List.of("CheckKexes", "CheckCiphers", "CheckSignatures")) {
      session.setConfig(check, "");
    }
  }

  private static List<String> methods(HostSettings host) {
    return split(
            host.value("preferredauthentications")
                .orElse("publickey,keyboard-interactive,password"))
        .stream()
        .filter(method ->
            switch (method) {
              case "publickey" ->
                  !host.value("pubkeyauthentication").orElse("").matches("no|false");
              case "keyboard-interactive" -> host.flag("kbdinteractiveauthentication", true);
              case "password" -> host.flag("passwordauthentication", true);
              default -> false;
            })
        .toList();
  }

  /** ssh -G prints whole lists; a list still in its +, - or ^ form was read without ssh. */
  private static List<String> chosen(HostSettings host, String option, String jschKey) {
    String defaults = JSch.getConfig(jschKey);
    String list = host.value(option).filter(value -> !value.isEmpty()).orElse(defaults);
    String rest = list.substring(1);
    return switch (list.charAt(0)) {
      case '+' -> split(defaults + "," + rest);
      case '^' -> split(rest + "," + defaults);
      case '-' -> split(defaults).stream().filter(a -> !Wildcards.matchList(rest, a)).toList();
      default -> split(list);
    };
  }

  /** The two that are left out need Bouncy Castle. */
  private static List<String> available(List<String> algorithms) {
    return algorithms.stream()
        .filter(name -> JSch.getConfig(PublicKey.signerOf(name)) != null)
        .filter(name -> !name.startsWith("sntrup") && !name.startsWith("chacha20"))
        .toList();
  }

  private static List<String> split(String list) {
    return Stream.of(list.split(",")).toList();
  }

  private static void set(Session session, String key, List<String> values) {
    session.setConfig(key, String.join(",", values));
  }
}
