package muster.engine.ssh;

import com.jcraft.jsch.ConfigRepository;
import com.jcraft.jsch.OpenSSHConfig;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.engine.check.FindingException;
import muster.engine.host.Exchange;
import muster.engine.host.HostFindings;
import muster.engine.host.LocalShell;
import org.jspecify.annotations.Nullable;

/**
 * Reads the user's SSH configuration. Only ssh itself gets Include and Match right, so {@code ssh
 * -G} is asked; JSch's parser stands in where there is no ssh.
 */
final class SshConfig {
  private static final Duration DEADLINE = Duration.ofSeconds(30);
  private static final Pattern BEYOND_JSCH = Pattern.compile("(?im)^\\s*(Include|Match)[\\s=]");
  private static final Pattern OPTION = Pattern.compile("(?m)^\\s*(\\w+)[\\s=]+");

  private SshConfig() {}

  static HostSettings resolve(Destination destination) throws InterruptedException {
    Exchange ssh;
    try {
      ssh = Exchange.run(new LocalShell(), command(destination), DEADLINE);
    } catch (InterruptedIOException e) {
      throw unreadable(destination, "ssh -G gave " + e.getMessage(), "check its Match exec lines");
    } catch (IOException sshIsMissing) {
      return withoutSsh(destination, Path.of(System.getProperty("user.home"), ".ssh", "config"));
    }
    if (ssh.status() != 0) {
      throw unreadable(destination, ssh.complaint(), "correct it until ssh -G HOST accepts it");
    }
    Map<String, List<String>> options = new HashMap<>();
    for (String line : ssh.out().lines().toList()) {
      String[] option = line.split(" ", 2);
      if (option.length < 2) continue;
      options.computeIfAbsent(option[0], _ -> new ArrayList<>()).add(option[1]);
    }
    return new HostSettings(destination, options);
  }

  static HostSettings withoutSsh(Destination destination, Path file) {
    try {
      String text =
          Files.exists(file)
              ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "")
              : "";
      if (BEYOND_JSCH.matcher(text).find()) {
        throw unreadable(
            destination,
            file + " uses Include or Match, which only ssh can read",
            "install OpenSSH's client");
      }
      return new HostSettings(destination, parse(destination, text));
    } catch (IOException e) {
      throw unreadable(destination, e.toString(), "make " + file + " readable");
    }
  }

  private static Map<String, List<String>> parse(Destination destination, String text)
      throws IOException {
    // JSch would keep the "=" of "Port = 22" in the value.
    ConfigRepository.Config config =
        OpenSSHConfig.parse(OPTION.matcher(text).replaceAll("$1 ")).getConfig(destination.host());
    Map<String, List<String>> options = new HashMap<>();
    OPTION
        .matcher(text)
        .results()
        .map(option -> option.group(1).toLowerCase(Locale.ROOT))
        .forEach(key ->
            options.put(
                key,
                Stream.of(config.getValues(key))
                    .map(value -> value.replaceAll("^\"([^\"]*)\"$", "$1"))
                    .toList()));
    override(options, "user", destination.user());
    override(options, "port", destination.port());
    override(options, "proxyjump", destination.jump());
    options.computeIfPresent(
        "hostname",
        (_, names) -> names.stream().map(name -> name.replace("%h", destination.host())).toList());
    return options;
  }

  private static void override(
      Map<String, List<String>> options, String key, @Nullable Object value) {
    if (value != null) options.put(key, List.of(value.toString()));
  }

  private static List<String> command(Destination destination) {
    List<String> words = new ArrayList<>(List.of("ssh", "-G", "-T"));
    if (destination.user() != null) words.addAll(List.of("-l", destination.user()));
    if (destination.port() != null) words.addAll(List.of("-p", destination.port().toString()));
    if (destination.jump() != null) words.addAll(List.of("-J", destination.jump()));
    words.addAll(List.of("--", destination.host()));
    return words;
  }

  private static FindingException unreadable(Destination destination, String why, String fix) {
    return HostFindings.error(
        "ssh-config",
        destination.name(),
        "cannot be logged in to: your SSH configuration cannot be used\n" + why,
        fix);
  }
}
