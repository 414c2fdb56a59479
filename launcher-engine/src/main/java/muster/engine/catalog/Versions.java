package muster.engine.catalog;

/** The releases of Open MPI that have something, written as {@code -2.1,5.0-}. */
public record Versions(String spans) {
  static final Versions ALL = new Versions("");

  public boolean contains(Target target) {
    if (spans.isEmpty() || !target.isOpenMpi()) return true;
    for (String span : spans.split(",", -1)) {
      String[] ends = span.split("-", -1);
      boolean begun = ends[0].isEmpty() || Target.openMpi(ends[0]).version() <= target.version();
      boolean over = !ends[1].isEmpty() && Target.openMpi(ends[1]).version() < target.version();
      if (begun && !over) return true;
    }
    return false;
  }

  /** {@code up to 2.1 and from 5.0}. */
  public String text() {
    if (spans.isEmpty()) return "in all versions";
    return spans
        .replaceAll("(\\d)-(\\d)", "$1 to $2")
        .replaceAll("(^|,)-", "$1up to ")
        .replaceAll("(^|,)(\\d)", "$1from $2")
        .replace("-", "")
        .replace(",", " and ");
  }
}
