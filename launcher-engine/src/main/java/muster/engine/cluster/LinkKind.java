package muster.engine.cluster;

/** What a switch, an adapter or a cable speaks. */
public enum LinkKind {
  ETHERNET("Ethernet"),
  INFINIBAND("InfiniBand"),
  MYRINET("Myrinet");

  private final String label;

  LinkKind(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
