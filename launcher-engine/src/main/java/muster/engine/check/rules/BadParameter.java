package muster.engine.check.rules;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.job.Settings;
import muster.engine.text.Words;
import muster.transport.param.Parameter;
import muster.transport.param.ParameterException;
import muster.transport.param.Parameters;

public final class BadParameter extends Rule {
  public BadParameter() {
    super(
        "bad-parameter",
        "A value is not of its parameter's type, or is outside its range. Open MPI would read a word as the number 0.");
  }

  private static final Pattern NUMBER =
      Pattern.compile("(?i)([-+]?)(0x\\p{XDigit}{1,16}|\\d{1,20})(?:([kmg])b?)?");

  @Override
  public void check(Settings settings, List<Finding> out) {
    for (Settings.Setting setting : settings.effective().toList()) {
      Parameter declared = Objects.requireNonNull(setting.declared());
      String value = setting.value().strip();
      Settings.Setting other = settings.find(declared.name()).orElse(setting);
      if (value.isEmpty()) continue;
      if (!other.value().strip().equals(value)) {
        out.add(
            bad(
                setting,
                declared.name() + " is set under two names, as " + setting + " and as " + other));
      } else if (settings.target().isOpenMpi()) {
        wanted(declared, value, settings.target())
            .ifPresent(wanted ->
                out.add(
                    bad(
                        setting,
                        setting.name() + " takes " + wanted + ", not " + Words.shown(value))));
      } else if (setting.is(Parameter.Type.NUMBER) || setting.is(Parameter.Type.CHOICE)) {
        try {
          Parameters.of(Map.of(setting.name(), value)).check(declared);
        } catch (ParameterException e) {
          out.add(bad(setting, String.valueOf(e.getMessage())).advising(e.fix()));
        }
      }
    }
  }

  private Finding bad(Settings.Setting setting, String message) {
    return error(message).about(setting.name()).with(Remedy.unset(setting.name()));
  }

  /** Empty if Open MPI can read the value. */
  private static Optional<String> wanted(Parameter declared, String value, Target target) {
    Optional<BigInteger> number = number(value);
    String word = value.toLowerCase(Locale.ROOT);
    boolean truth = Catalogue.TRUE_WORDS.contains(word) || Catalogue.FALSE_WORDS.contains(word);
    List<String> choices = Catalogue.of(target).choices(declared.name());
    return Optional.ofNullable(
        switch (declared.type()) {
          case BOOLEAN -> truth || number.isPresent() ? null : "true or false";
          case CHOICE ->
              number.isPresent()
                      || Stream.of(word.split(",", -1)).allMatch(each -> isChoice(each, choices))
                      || (truth && choices.contains("true"))
                  ? null
                  : "a number or one of " + String.join(", ", choices);
          case NUMBER ->
              number.filter(each -> isWithin(each, declared)).isPresent()
                  ? null
                  : "a whole number" + declared.range();
          default -> null;
        });
  }

  /** Which of the single-copy mechanisms exist depends on the build. */
  private static boolean isChoice(String word, List<String> choices) {
    return choices.stream().anyMatch(word::equalsIgnoreCase)
        || (choices.contains("cma") && word.matches("knem|xpmem"));
  }

  /** To Open MPI a size of -1 means no limit, which a buffer cannot have. */
  private static boolean isWithin(BigInteger number, Parameter declared) {
    boolean unbounded = declared.max() == Long.MAX_VALUE;
    return number.compareTo(
                BigInteger.valueOf(
                    unbounded && !declared.name().endsWith("eager_limit") ? -1 : declared.min()))
            >= 0
        && (unbounded || number.compareTo(BigInteger.valueOf(declared.max())) <= 0);
  }

  private static Optional<BigInteger> number(String value) {
    Matcher parts = NUMBER.matcher(value.toLowerCase(Locale.ROOT));
    if (!parts.matches()) return Optional.empty();
    String digits = parts.group(2);
    BigInteger count =
        digits.startsWith("0x") ? new BigInteger(digits.substring(2), 16) : new BigInteger(digits);
    int shift = parts.group(3) == null ? 0 : 10 * ("kmg".indexOf(parts.group(3)) + 1);
    return Optional.of((parts.group(1).equals("-") ? count.negate() : count).shiftLeft(shift));
  }
}
