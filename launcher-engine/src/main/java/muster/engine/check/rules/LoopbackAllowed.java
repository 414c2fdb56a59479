package muster.engine.check.rules;

import java.util.List;
import muster.engine.catalog.ComponentList;
import muster.engine.check.Edits;
import muster.engine.check.Finding;
import muster.engine.check.Remedy;
import muster.engine.check.Rule;
import muster.engine.check.Scene;
import muster.engine.check.Severity;
import muster.engine.job.Settings;
import muster.transport.path.Nic;

public final class LoopbackAllowed extends Rule {
  public LoopbackAllowed() {
    super(
        "loopback-allowed",
        "Setting btl_tcp_if_exclude replaces Open MPI's default, which excludes loopback. Ranks may then try to reach other hosts at 127.0.0.1.");
  }

  @Override
  public void check(Scene scene, List<Finding> out) {
    Settings settings = scene.settings();
    Settings.Setting setting =
        settings
            .find(Settings.TCP_INCLUDE)
            .or(() -> settings.find(Settings.TCP_EXCLUDE))
            .orElse(null);
    if (setting == null || !scene.target().isOpenMpi() || !scene.allowsTcp()) return;
    boolean spans = scene.hosts().size() > 1;
    boolean includes = scene.filter().includes();
    if ((!spans && includes)
        || !scene.filter().passing(scene.hosts().getFirst()).contains(Nic.LOOPBACK)) {
      return;
    }
    Remedy remedy =
        includes
            ? Edits.mapList(
                setting, entry -> entry.equals("lo") || entry.startsWith("127.") ? "" : entry)
            : Remedy.set(setting.name(), ComponentList.parse("lo," + setting.value()).toString());
    String how = includes ? " includes" : " replaces the default, and so lets in";
    out.add(
        finding(
                spans ? Severity.WARNING : Severity.NOTE,
                setting + how + " loopback (lo), which reaches no other host")
            .on(scene.names())
            .about(setting.name())
            .with(remedy));
  }
}
