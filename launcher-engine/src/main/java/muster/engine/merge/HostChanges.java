package muster.engine.merge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.Login;
import muster.engine.merge.Difference.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Compares two versions of a host. A setting is a difference of its own. Parts that come or go are
 * one difference with those that they ride on or carry, so that no reference is left dangling.
 */
final class HostChanges {
  private final Host before;
  private final Host after;
  private final CableChanges cables;
  private final List<Difference> found = new ArrayList<>();

  private HostChanges(Host before, Host after, CableChanges cables) {
    this.before = before;
    this.after = after;
    this.cables = cables;
  }

  static List<Difference> between(Host before, Host after, CableChanges cables) {
    HostChanges changes = new HostChanges(before, after, cables);
    changes.setting("slots", before.slots(), after.slots(), host -> host.withSlots(after.slots()));
    changes.setting(
        "SSH login",
        shown(before.login()),
        shown(after.login()),
        host -> host.withLogin(after.login()));
    changes.compareParts();
    return changes.found;
  }

  private void compareParts() {
    List<Part> old = Part.of(before);
    List<Part> fresh = Part.of(after);
    Set<String> oldWhats = old.stream().map(Part::what).collect(Collectors.toSet());
    Set<String> freshWhats = fresh.stream().map(Part::what).collect(Collectors.toSet());
    List<Part> both = Stream.concat(old.stream(), fresh.stream()).toList();
    Groups<String> groups = new Groups<>();
    both.forEach(part -> part.needs().forEach(needed -> groups.join(part.key(), needed)));
    for (List<Part> group : groups.sort(both, Part::key)) {
      List<Part> gone = group.stream().filter(part -> !freshWhats.contains(part.what())).toList();
      List<Part> come = group.stream().filter(part -> !oldWhats.contains(part.what())).toList();
      if (!gone.isEmpty() || !come.isEmpty()) found.add(replacement(gone, come));
    }
    for (HostInterface nic : after.interfaces()) {
      if (oldWhats.contains(Part.of(nic).what())) {
        before.findInterface(nic.name()).ifPresent(was -> compare(was, nic));
      }
    }
    for (Adapter adapter : after.adapters()) {
      if (oldWhats.contains(Part.of(adapter).what())) {
        before.findAdapter(adapter.name()).ifPresent(was -> compare(was, adapter));
      }
    }
    fresh.stream()
        .filter(part -> oldWhats.contains(part.what()))
        .flatMap(part -> part.sockets().stream())
        .forEach(socket -> cables.at(new End(after.name(), socket)).ifPresent(found::add));
  }

  private Difference replacement(List<Part> gone, List<Part> come) {
    Set<String> keys =
        Stream.concat(gone.stream(), come.stream()).map(Part::key).collect(Collectors.toSet());
    List<String> sockets = come.stream().flatMap(part -> part.sockets().stream()).toList();
    Kind kind = Kind.CHANGE;
    String text = "replace " + listed(gone) + " with " + listed(come);
    if (gone.isEmpty() || come.isEmpty()) {
      kind = gone.isEmpty() ? Kind.ADD : Kind.REMOVE;
      text = gone.isEmpty() ? "add " + listed(come) : "remove " + listed(gone);
    }
    return new Difference(
        kind,
        after.name(),
        text + cables.phrase(after, sockets),
        draft -> {
          Host host = draft.host(after.name());
          draft.put(
              host.withInterfaces(
                      swapped(
                          host.interfaces(), after.interfaces(), nic -> Part.of(nic).key(), keys))
                  .withAdapters(
                      swapped(
                          host.adapters(), after.adapters(), card -> Part.of(card).key(), keys)));
          sockets.forEach(socket -> cables.recable(draft, new End(after.name(), socket)));
        });
  }

  /** The present ones, with those of the given keys replaced by the wanted ones or by nothing. */
  private static <T> List<T> swapped(
      List<T> present, List<T> wanted, Function<T, String> keyOf, Set<String> keys) {
    Map<String, T> byKey = new LinkedHashMap<>();
    present.forEach(each -> byKey.put(keyOf.apply(each), each));
    Set<String> gone = new HashSet<>(keys);
    for (T each : wanted) {
      if (gone.remove(keyOf.apply(each))) byKey.put(keyOf.apply(each), each);
    }
    byKey.keySet().removeAll(gone);
    return List.copyOf(byKey.values());
  }

  private void compare(HostInterface was, HostInterface now) {
    String name = now.name();
    setting(
        "addresses of " + name,
        shown(was.addresses()),
        shown(now.addresses()),
        onInterface(name, nic -> nic.withAddresses(now.addresses())));
    setting(
        "MTU of " + name, was.mtu(), now.mtu(), onInterface(name, nic -> nic.withMtu(now.mtu())));
    setting(
        "rate of " + name,
        was.rate(),
        now.rate(),
        onInterface(name, nic -> nic.withRate(now.rate())));
    setting(
        "mode of " + name,
        was.mode(),
        now.mode(),
        onInterface(name, nic -> nic.withMode(now.mode())));
    setting(
        "VLAN of " + name,
        was.vlan(),
        now.vlan(),
        onInterface(name, nic -> nic.withVlan(now.vlan())));
  }

  private void compare(Adapter was, Adapter now) {
    String name = now.name();
    setting(
        "driver of " + name,
        was.driver(),
        now.driver(),
        onAdapter(name, card -> card.withDriver(now.driver())));
    setting(
        "model of " + name,
        was.model(),
        now.model(),
        onAdapter(name, card -> card.withModel(now.model())));
    setting(
        "rate of " + name,
        was.rate(),
        now.rate(),
        onAdapter(name, card -> card.withRate(now.rate())));
  }

  private void setting(
      String what, @Nullable Object was, @Nullable Object now, UnaryOperator<Host> edit) {
    if (Objects.equals(was, now)) return;
    String text =
        was == null
            ? "set " + what + " to " + now
            : "change " + what + " from " + was + " to " + Objects.toString(now, "none");
    found.add(
        new Difference(
            Kind.CHANGE,
            after.name(),
            text,
            draft -> draft.put(edit.apply(draft.host(after.name())))));
  }

  private static UnaryOperator<Host> onInterface(String name, UnaryOperator<HostInterface> edit) {
    return host ->
        host.withInterfaces(
            host.interfaces().stream()
                .map(nic -> nic.name().equals(name) ? edit.apply(nic) : nic)
                .toList());
  }

  private static UnaryOperator<Host> onAdapter(String name, UnaryOperator<Adapter> edit) {
    return host ->
        host.withAdapters(
            host.adapters().stream()
                .map(card -> card.name().equals(name) ? edit.apply(card) : card)
                .toList());
  }

  private static String listed(List<Part> parts) {
    return parts.stream().map(Part::what).collect(Collectors.joining(", "));
  }

  private static @Nullable String shown(List<String> words) {
    return words.isEmpty() ? null : String.join(", ", words);
  }

  /** No source knows a key, a jump host or a Java, so those never differ. */
  private static @Nullable String shown(Login login) {
    List<String> words = new ArrayList<>();
    if (login.address() != null) words.add("address " + login.address());
    if (login.user() != null) words.add("user " + login.user());
    if (login.port() != null) words.add("port " + login.port());
    return shown(words);
  }
}
