package muster.runtime.attribute;

/** What a program has attached to a communicator or a window: its name, attributes and hints. */
public final class Labels {
  private volatile String name = "";
  private volatile Attributes attributes;
  private volatile Hints hints = new Hints();

  public Labels(Keyvals keyvals) {
    attributes = new Attributes(keyvals);
  }

  public String name() {
    return name;
  }

  public void rename(String given) {
    name = Names.kept(given);
  }

  public Attributes attributes() {
    return attributes;
  }

  public Hints hints() {
    return hints;
  }

  public void replaceHints(Hints others) {
    hints = others;
  }

  /** Takes what a duplicate inherits, which is all but the name. */
  public void copyFrom(Labels original) {
    attributes = original.attributes.copy();
    hints = original.hints.copy();
  }
}
