package muster.app.window.ui;

import java.util.List;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.BondMode;
import muster.engine.cluster.Card;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** The drawing's values as forms show and read them. A refusal is an IllegalArgumentException. */
public final class Typed {
  public static final List<String> CARDS = Card.COMMON.stream().map(Card::label).toList();
  public static final List<String> BOND_MODES =
      Stream.of(BondMode.values()).map(BondMode::word).toList();
  public static final List<String> KINDS =
      Stream.of(LinkKind.values()).map(LinkKind::label).toList();
  public static final List<String> CARD_KINDS =
      Stream.of(LinkKind.values()).map(Typed::cardKind).toList();

  private Typed() {}

  public static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }

  public static @Nullable Integer number(String text, int least, int most) {
    if (text.isEmpty()) return null;
    return Words.number(text, least, most)
        .orElseThrow(() ->
            new IllegalArgumentException("give a whole number from " + least + " to " + most));
  }

  public static @Nullable Rate rate(String text) {
    if (text.isEmpty()) return null;
    return Rate.parse(text)
        .orElseThrow(() ->
            new IllegalArgumentException(
                Words.shown(text) + " is not a rate; write it like 10G or QDR"));
  }

  public static List<String> rates(LinkKind kind) {
    return Rate.choices(kind).stream().map(Rate::name).toList();
  }

  /** Split at commas and spaces. */
  public static List<String> list(String text) {
    return Stream.of(text.split("[,\\s]+")).filter(word -> !word.isEmpty()).toList();
  }

  /** One of {@link #KINDS} or {@link #CARD_KINDS}. */
  public static LinkKind kind(String label) {
    return Stream.of(LinkKind.values())
        .filter(kind -> label.equals(kind.label()) || label.equals(cardKind(kind)))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("pick a kind"));
  }

  public static String cardKind(LinkKind kind) {
    return kind == LinkKind.ETHERNET ? "RoCE" : kind.label();
  }

  /** The common card's full label, or else the model as it is. */
  public static @Nullable String card(Adapter adapter) {
    return Card.COMMON.stream()
        .filter(card -> card.model().equals(adapter.model()))
        .map(Card::label)
        .findFirst()
        .orElse(adapter.model());
  }

  /** What is worth knowing beside a choice in a list; empty for most. */
  static String about(String choice) {
    return Card.COMMON.stream()
        .filter(card -> card.label().equals(choice))
        .map(card ->
            "%s %s, %s"
                .formatted(
                    cardKind(card.kind()), card.rate().name(), Words.count(card.ports(), "port")))
        .findFirst()
        .orElse("");
  }
}
