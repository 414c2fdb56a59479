package muster.app.window.runs;

/** The views of a run, of which one shows under its ranks. */
public enum RunTab {
  OUTPUT("Output"),
  WHERE("Where is everyone?"),
  TRAFFIC("Traffic"),
  TIME("Time"),
  SETTINGS("Settings"),
  CRASH("Crash log");

  private final String title;

  RunTab(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }
}
