package muster.engine.layout;

/** A colour by its meaning. Whoever paints the drawing decides what each looks like. */
public enum Ink {
  NONE,
  PAPER,
  CARD,
  CARD_HEADER,
  BORDER,
  TEXT,
  MUTED,
  WARNING,
  DANGER,
  SUCCESS,
  ACCENT,
  ACCENT_WASH,
  ON_EMPHASIS,
  NETWORK_1,
  NETWORK_2,
  NETWORK_3,
  NETWORK_4,
  NETWORK_5,
  NETWORK_6;

  private static final Ink[] NETWORKS = {
    NETWORK_1, NETWORK_2, NETWORK_3, NETWORK_4, NETWORK_5, NETWORK_6
  };

  static Ink ofNetwork(int index) {
    return NETWORKS[index % NETWORKS.length];
  }
}
