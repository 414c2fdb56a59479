package muster.app.window.frame;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The three things that the window can show. */
public enum Workspace {
  CLUSTER("Cluster", Feather.SERVER),
  JOB("Job", Feather.SLIDERS),
  RUNS("Runs", Feather.ACTIVITY);

  private final String title;
  private final Feather icon;

  Workspace(String title, Feather icon) {
    this.title = title;
    this.icon = icon;
  }

  String title() {
    return title;
  }

  Ikon icon() {
    return icon;
  }
}
