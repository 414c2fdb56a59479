package muster.engine.check.rules;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.engine.text.Words;
import muster.transport.Cidr;
import muster.transport.param.DeviceList;
import muster.transport.param.InterfaceList;
import muster.transport.param.Parameter;
import muster.transport.param.ParameterException;

public final class BadFilter extends Rule {
  public BadFilter() {
    super(
        "bad-filter",
        "An entry of a filter must be a whole name, or an IPv4 subnet with its prefix length. There are no wildcards, no ^ and no dotted masks, and Open MPI allows no spaces and no aliases such as eth0:0.");
  }

  private static final Pattern MASKED = Pattern.compile("([\\d.]+)/([\\d.]{7,})");
  private static final Pattern BARE =
      Pattern.compile("(\\d+\\.\\d+\\.\\d+)(\\.\\d+|\\.\\*)?(/\\d+)?");

  @Override
  public void check(Settings settings, List<Finding> out) {
    boolean strict = settings.target().isOpenMpi();
    for (Settings.Setting setting : settings.effective().toList()) {
      if (!setting.is(Parameter.Type.INTERFACES) && !setting.is(Parameter.Type.DEVICES)) continue;
      List<String> bad =
          ComponentList.entries(setting.value()).stream()
              .filter(entry -> !isSound(setting, entry, strict))
              .toList();
      if (bad.isEmpty()) continue;
      String wanted =
          setting.is(Parameter.Type.DEVICES)
              ? "an adapter such as mlx4_0 nor a port, counted from 1, such as mlx4_0:1"
              : "an interface's whole name nor an IPv4 subnet with its prefix length";
      String message =
          setting.name() + " has " + Words.shown(bad.getFirst()) + ", which is neither " + wanted;
      // The control channel warns and carries on.
      Severity severity = setting.name().startsWith("btl_") ? Severity.ERROR : Severity.WARNING;
      out.add(finding(severity, message).about(setting.name()).with(remedy(setting, strict)));
    }
  }

  private static Remedy remedy(Settings.Setting setting, boolean strict) {
    if (setting.value().startsWith("^") && setting.name().endsWith("include")) {
      String loopback = strict && setting.is(Parameter.Type.INTERFACES) ? "lo," : "";
      String list =
          ComponentList.parse(loopback + setting.value().replace("^", ""))
              .map(String::strip)
              .toString();
      return Remedy.rename(setting.name(), setting.name().replace("include", "exclude"), list);
    }
    return Edits.mapList(
        setting, entry -> isSound(setting, mended(entry), strict) ? mended(entry) : "");
  }

  private static boolean isSound(Settings.Setting setting, String entry, boolean strict) {
    if (strict
        && (!entry.equals(entry.strip())
            || (entry.contains(":") && setting.is(Parameter.Type.INTERFACES)))) {
      return false;
    }
    Parameter declared = Objects.requireNonNull(setting.declared());
    try {
      if (setting.is(Parameter.Type.DEVICES)) DeviceList.parse(declared, entry);
      else InterfaceList.parse(declared, entry);
      return true;
    } catch (ParameterException malformed) {
      return false;
    }
  }

  private static String mended(String entry) {
    Matcher masked = MASKED.matcher(entry);
    if (masked.matches()) {
      return Cidr.parse(masked.group(2) + "/32")
          .map(mask -> masked.group(1) + "/" + Integer.bitCount(mask.address()))
          .orElse(entry);
    }
    Matcher bare = BARE.matcher(entry);
    if (bare.matches()) {
      return bare.group(1) + ".0" + Objects.requireNonNullElse(bare.group(3), "/24");
    }
    return entry.replaceFirst(":0$", "");
  }
}
