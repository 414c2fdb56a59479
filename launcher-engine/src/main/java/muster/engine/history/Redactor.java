package muster.engine.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.run.Fingerprint;

/** Blanks, in the words of a program or a host, what should not be posted. */
final class Redactor {
  static final String HIDDEN = "<hidden>";

  /** A shorter value, as in DEBUG=1, would blank every number that happens to equal it. */
  private static final int MIN_LENGTH = 4;

  /** The same for the words that merely happen to be in the launcher's environment. */
  private static final int MIN_AMBIENT_LENGTH = 8;

  private static final String SECRET_NAME = "pass(?:word|wd|phrase)?|secret|token|key|credential";
  private static final Pattern SECRET_OPTION = Pattern.compile("(?i)-.*(?:" + SECRET_NAME + ").*");
  private static final Pattern SECRET_TEXT =
      Pattern.compile(
          "(?i)(?:(?:" + SECRET_NAME + ")s?\"?(?:=|: *)|bearer )(\\S+)|://([^\\s/@]+)@");

  private final Set<Fingerprint> values;

  Redactor(Collection<Fingerprint> variables, List<String> command, Map<String, String> ambient) {
    values = new HashSet<>(variables);
    ambient.values().stream()
        .filter(value -> value.length() >= MIN_AMBIENT_LENGTH)
        .forEach(value -> values.add(Fingerprint.of(value)));
    secretsIn(command).forEach(secret -> values.add(Fingerprint.of(secret)));
  }

  /** What follows an = sign, or an option that is named like a secret. */
  private static List<String> secretsIn(List<String> command) {
    List<String> secrets = new ArrayList<>();
    for (int i = 0; i < command.size(); i++) {
      String word = command.get(i);
      if (word.contains("=")) {
        secrets.add(word.substring(word.indexOf('=') + 1));
      } else if (SECRET_OPTION.matcher(word).matches() && i + 1 < command.size()) {
        secrets.add(command.get(i + 1));
      }
    }
    return secrets;
  }

  String clean(String text) {
    BitSet hidden = new BitSet();
    for (int length : values.stream().mapToInt(Fingerprint::length).distinct().toArray()) {
      for (int at = 0; length >= MIN_LENGTH && at + length <= text.length(); at++) {
        if (values.contains(Fingerprint.of(text.substring(at, at + length)))) {
          hidden.set(at, at + length);
        }
      }
    }
    for (Matcher secret = SECRET_TEXT.matcher(text); secret.find(); ) {
      int group = secret.group(1) == null ? 2 : 1;
      hidden.set(secret.start(group), secret.end(group));
    }
    StringBuilder clean = new StringBuilder();
    int shown = 0;
    for (int at; (at = hidden.nextSetBit(shown)) >= 0; shown = hidden.nextClearBit(at)) {
      clean.append(text, shown, at).append(HIDDEN);
    }
    return clean.append(text, shown, text.length()).toString();
  }
}
