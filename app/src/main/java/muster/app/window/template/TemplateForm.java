package muster.app.window.template;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import muster.app.window.ui.Entry.Kind;
import muster.app.window.ui.Typed;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.BondMode;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.edit.AdapterEdits;
import muster.engine.job.Job;
import muster.engine.template.HostCopies;
import muster.engine.template.HostTemplate;
import muster.engine.template.HostTemplate.Attachment;
import muster.engine.template.Suggestions;
import muster.engine.template.TemplateException;
import org.jspecify.annotations.Nullable;

/** The fields of Add Hosts, and the drawing that they would make. */
public final class TemplateForm {
  static final String NONE = "None";
  static final String DESCRIBED = "As described below";
  private static final String COPY_OF = "Copies of ";

  /** One field, with what it offers and what is wrong with it. */
  public static final class Input {
    final String id;
    final String label;
    final Kind kind;
    public final StringProperty text = new SimpleStringProperty("");
    public final StringProperty error = new SimpleStringProperty("");
    final ObjectProperty<List<String>> choices = new SimpleObjectProperty<>(List.of());

    /** What Muster last put in, which it may replace for as long as the user has not. */
    private String suggested = "";

    private Input(String id, String label, Kind kind) {
      this.id = "hosts-" + id;
      this.label = label;
      this.kind = kind;
    }

    private void suggest(String value) {
      if (text.get().equals(suggested)) text.set(value);
      suggested = value;
    }

    private String value() {
      return text.get().strip();
    }
  }

  private interface Parser<T> {
    @Nullable T apply(String text);
  }

  private final List<Input> inputs = new ArrayList<>();
  public final Input names = input("names", "Names", Kind.TYPED);
  public final Input source = input("source", "Make them", Kind.PICKED);
  public final Input slots = input("slots", "Slots", Kind.TYPED);
  public final Input ports = input("ethernet-ports", "Ports", Kind.TYPED_OR_PICKED);
  public final Input bond = input("bond", "Bond", Kind.PICKED);
  public final Input rate = input("ethernet-rate", "Rate", Kind.TYPED_OR_PICKED);
  public final Input address = input("address", "First address", Kind.TYPED);
  public final Input lan = input("switch", "Switch", Kind.TYPED_OR_PICKED);
  public final Input card = input("card", "Card", Kind.TYPED_OR_PICKED);
  public final Input cardKind = input("card-kind", "Kind", Kind.PICKED);
  public final Input cardRate = input("card-rate", "Rate", Kind.TYPED_OR_PICKED);
  public final Input cardAddress = input("ipoib", "First address", Kind.TYPED);
  public final Input fabric = input("card-switch", "Switch", Kind.TYPED_OR_PICKED);

  /** The drawing with the hosts added; null while any field is refused. */
  public final ObjectProperty<Cluster> result = new SimpleObjectProperty<>();

  private final Cluster drawn;
  private final @Nullable Host original;
  private final Suggestions suggestions;
  private boolean updating;

  /** Copies of {@code original} are offered, and come first. */
  public TemplateForm(Cluster drawn, @Nullable Host original) {
    this.drawn = drawn;
    this.original = original;
    suggestions = new Suggestions(drawn);
    names.suggest(suggestions.names());
    offer(
        source,
        original == null ? List.of(DESCRIBED) : List.of(COPY_OF + original.name(), DESCRIBED));
    offer(ports, List.of("1", "2", "4", "0"));
    bond.choices.set(withNone(Typed.BOND_MODES));
    bond.suggest(BondMode.LACP.word());
    rate.choices.set(Typed.rates(LinkKind.ETHERNET));
    offer(card, withNone(Typed.CARDS));
    cardKind.choices.set(Typed.CARD_KINDS);
    cardKind.suggest(Typed.cardKind(LinkKind.INFINIBAND));
    inputs.forEach(each -> each.text.addListener((_, _, _) -> update()));
    update();
  }

  Cluster drawn() {
    return drawn;
  }

  boolean offersCopies() {
    return original != null;
  }

  /** Whether the field has a say in the result, as the others stand. */
  boolean applies(Input input) {
    if (input.equals(names) || input.equals(source)) return true;
    if (!source.value().equals(DESCRIBED)) return false;
    if (input.equals(bond)) return !List.of("", "0", "1").contains(ports.value());
    if (List.of(rate, address, lan).contains(input)) {
      return !List.of("", "0").contains(ports.value());
    }
    if (input.equals(cardKind)) return hasCard() && AdapterEdits.common(card.value()).isEmpty();
    return hasCard() || !List.of(cardRate, cardAddress, fabric).contains(input);
  }

  List<Input> inputs() {
    return inputs;
  }

  private void update() {
    if (updating) return;
    updating = true;
    inputs.forEach(each -> each.error.set(""));
    try {
      result.set(build());
    } catch (TemplateException refusal) {
      blamed(refusal.part()).error.set(refusal.getMessage());
      result.set(null);
    } finally {
      updating = false;
    }
  }

  private @Nullable Cluster build() {
    Integer count = read(names, text -> HostTemplate.expand(text).size());
    int hosts = Objects.requireNonNullElse(count, 1);
    address.suggest(suggestions.address(LinkKind.ETHERNET, false, hosts));
    lan.suggest(suggestions.switchName(LinkKind.ETHERNET, false));
    lan.choices.set(switches(LinkKind.ETHERNET));
    if (original != null && !source.value().equals(DESCRIBED)) {
      return HostCopies.addTo(drawn, original, names.value());
    }
    var ethernet =
        new HostTemplate.Ethernet(
            Objects.requireNonNullElse(
                read(ports, text -> Typed.number(text, 0, Adapter.MAX_PORTS)), 0),
            read(rate, Typed::rate),
            BondMode.parse(bond.value()).orElse(null),
            new Attachment(address.value(), lan.value()));
    var template =
        new HostTemplate(
            read(slots, text -> Typed.number(text, 0, Job.MAX_RANKS)),
            ethernet,
            hasCard() ? fabric(hosts) : null);
    Cluster made = template.addTo(drawn, names.value());
    return inputs.stream().allMatch(each -> each.error.get().isEmpty()) ? made : null;
  }

  private HostTemplate.Fabric fabric(int hosts) {
    var known = AdapterEdits.common(card.value());
    known.ifPresent(each -> cardKind.text.set(Typed.cardKind(each.kind())));
    LinkKind kind = Typed.kind(cardKind.value());
    Adapter adapter =
        known
            .map(each -> each.adapter(0))
            .orElse(new Adapter(Adapter.UNKNOWN_STEM + 0, kind, null, card.value(), 1));
    cardRate.choices.set(Typed.rates(kind));
    cardRate.suggest(Objects.toString(adapter.rate(), ""));
    cardAddress.suggest(suggestions.address(kind, true, hosts));
    fabric.choices.set(switches(kind));
    fabric.suggest(suggestions.switchName(kind, true));
    return new HostTemplate.Fabric(
        adapter.withRate(read(cardRate, Typed::rate)),
        new Attachment(cardAddress.value(), fabric.value()));
  }

  private boolean hasCard() {
    return !card.value().isEmpty() && !card.value().equalsIgnoreCase(NONE);
  }

  private <T> @Nullable T read(Input input, Parser<T> parse) {
    try {
      return applies(input) ? parse.apply(input.value()) : null;
    } catch (IllegalArgumentException refusal) {
      input.error.set(refusal.getMessage());
      return null;
    }
  }

  private Input blamed(TemplateException.Part part) {
    return switch (part) {
      case NAMES -> names;
      case ADDRESS -> address;
      case SWITCH -> lan;
      case FABRIC_ADDRESS -> cardAddress;
      case FABRIC_SWITCH -> fabric;
    };
  }

  private List<String> switches(LinkKind kind) {
    return drawn.switches().stream().filter(each -> each.kind() == kind).map(Switch::name).toList();
  }

  private Input input(String id, String label, Kind kind) {
    inputs.add(new Input(id, label, kind));
    return inputs.getLast();
  }

  private static void offer(Input input, List<String> choices) {
    input.choices.set(choices);
    input.suggest(choices.getFirst());
  }

  private static List<String> withNone(List<String> choices) {
    return Stream.concat(Stream.of(NONE), choices.stream()).toList();
  }
}
