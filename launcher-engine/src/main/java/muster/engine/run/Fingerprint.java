package muster.engine.run;

/**
 * What a record keeps in place of a variable's value: enough to notice that it has changed and to
 * blank it in a report, and too little to work out a secret.
 */
public record Fingerprint(int length, int check) {
  private static final int CHECK_BITS = 20;

  public static Fingerprint of(String value) {
    // The multiplier spreads a change in the last letter over the bits that are kept.
    return new Fingerprint(value.length(), (value.hashCode() * 0x9E3779B1) >>> (32 - CHECK_BITS));
  }
}
