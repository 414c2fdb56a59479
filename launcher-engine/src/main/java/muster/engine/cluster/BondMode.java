package muster.engine.cluster;

import java.util.Arrays;
import java.util.Optional;

/** The modes of Linux's bonding driver. */
public enum BondMode {
  BALANCE_RR(0, "balance-rr", "packets take the ports in turn"),
  ACTIVE_BACKUP(1, "active-backup", "one port works and the others stand by"),
  BALANCE_XOR(2, "balance-xor", "a hash picks each flow's port"),
  BROADCAST(3, "broadcast", "every packet goes out on every port"),
  LACP(4, "802.3ad", "the switch agrees to the bundle by LACP, and a hash picks each flow's port"),
  BALANCE_TLB(5, "balance-tlb", "sending is shared by load, and one port receives"),
  BALANCE_ALB(6, "balance-alb", "sending and receiving are shared by load");

  private final int number;
  private final String word;
  private final String meaning;

  BondMode(int number, String word, String meaning) {
    this.number = number;
    this.word = word;
    this.meaning = meaning;
  }

  /** By the kernel's word or number, or {@code lacp}. */
  public static Optional<BondMode> parse(String text) {
    return Arrays.stream(values())
        .filter(mode ->
            text.equalsIgnoreCase(mode.word)
                || text.equalsIgnoreCase(mode.name())
                || text.equals(Integer.toString(mode.number)))
        .findFirst();
  }

  /** As the kernel and the project file have it. */
  public String word() {
    return word;
  }

  public String meaning() {
    return meaning;
  }
}
