package muster.engine.check.rules;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Severity;
import muster.engine.job.MpirunLine;
import muster.engine.job.Origin;
import muster.engine.job.Settings;
import muster.engine.text.ShellWords;

public final class UnknownParameter extends Rule {
  public UnknownParameter() {
    super(
        "unknown-parameter",
        "No parameter has this name, and mpirun would ignore it in silence. A name that may belong to a component or build that Muster does not list gets only a note or a warning.");
  }

  private static final Pattern FULLY_LISTED = Pattern.compile("(btl_tcp|btl_self|oob_tcp)_.*");
  private static final Pattern WELL_LISTED =
      Pattern.compile("(btl_(openib|vader|sm|base)|pml_(ob1|base)|coll_tuned)_.*");

  /** Open MPI makes these up for each interface or port, as in btl_tcp_bandwidth_eth0. */
  private static final Pattern OF_ONE_DEVICE =
      Pattern.compile("btl_(tcp|openib)_(bandwidth|latency)_.+");

  private static final Set<String> PROJECTS =
      Set.of("mpi", "ompi", "opal", "orte", "prte", "oshmem", "mca", "common", "dss", "dpm");

  @Override
  public void check(Settings settings, List<Finding> out) {
    for (Settings.Setting setting : settings.all()) {
      if (setting.declared() != null
          || Catalogue.of(Target.EMBEDDED).find(setting.name()).isPresent()) {
        continue;
      }
      if (OF_ONE_DEVICE.matcher(setting.name()).matches()) continue;
      String right = Catalogue.of(settings.target()).nearest(setting.name()).orElse(null);
      out.add(
          (right == null
                  ? unlisted(setting, settings.target())
                  : misspelt(setting, right, settings))
              .about(setting.name()));
    }
  }

  private Finding misspelt(Settings.Setting setting, String right, Settings settings) {
    Remedy remedy =
        settings.has(right)
            ? Remedy.unset(setting.name())
            : Remedy.rename(setting.name(), right, setting.value());
    if (!isVariable(setting)) return error(useless(setting)).with(remedy);
    return error(useless(setting))
        .with(remedy)
        .advising("rename it " + MpirunLine.PARAMETER_PREFIX + right + ", or unset it");
  }

  private Finding unlisted(Settings.Setting setting, Target target) {
    String name = setting.name();
    Remedy remove = Remedy.unset(name);
    boolean current = !target.isBefore(4, 0);
    if (!isPlausible(name) || (current && FULLY_LISTED.matcher(name).matches())) {
      // Sites set variables for their Open MPI in every shell, so these never stop a job.
      if (isVariable(setting)) {
        return finding(target.isOpenMpi() ? Severity.WARNING : Severity.NOTE, useless(setting))
            .with(remove);
      }
      return error(useless(setting))
          .with(remove)
          .advising("remove it; muster info lists the parameters");
    }
    boolean doubtful =
        FULLY_LISTED.matcher(name).matches() || (current && WELL_LISTED.matcher(name).matches());
    String message =
        "Muster does not know "
            + name
            + (target.isOpenMpi() ? ", so it is not checked" : ", and its runtime ignores it");
    return (doubtful && !isVariable(setting)) ? warning(message).with(remove) : note(message);
  }

  private static boolean isPlausible(String name) {
    if (!name.matches("[a-z0-9]+(_\\w+)")) return false;
    String[] words = name.split("_", 3);
    return PROJECTS.contains(words[0])
        || Catalogue.framework(words[0])
            .filter(framework ->
                framework.open()
                    || words[1].equals("base")
                    || framework.components().containsKey(words[1]))
            .isPresent();
  }

  private static boolean isVariable(Settings.Setting setting) {
    return setting.origin().kind() == Origin.Kind.VARIABLE;
  }

  private static String useless(Settings.Setting setting) {
    if (isVariable(setting)) {
      return setting.origin().text() + " names no parameter, so it has no effect";
    }
    String place =
        setting.origin().kind() == Origin.Kind.FILE ? " (" + setting.origin().text() + ")" : "";
    return ShellWords.quote(setting.name())
        + place
        + " is not a parameter, so it would have no effect";
  }
}
