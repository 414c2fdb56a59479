package muster.engine.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import muster.engine.layout.Rails.Rail;

/** Puts switches in tiers above the hosts: leaves over their rails, spines over their leaves. */
final class SwitchLayout {
  private static final double PITCH = SwitchCard.WIDTH + 16;
  private static final double MIN_TIER_GAP = 64;

  /** A switch leans over its hosts with the rail under its corner, which keeps a drawing narrow. */
  private static final double LEAN = SwitchCard.WIDTH / 2 - 22;

  private record Wish(String name, double x) {}

  /** Neighbours that touch, and so move as one. */
  private record Huddle(int count, double sumOfWishes) {
    double first() {
      return sumOfWishes / count - (count - 1) * PITCH / 2;
    }

    double next() {
      return first() + count * PITCH;
    }
  }

  private SwitchLayout() {}

  static Map<Subject, Rect> place(Wiring wiring, Rails rails, Floor floor, double top) {
    Map<Subject, Rect> places = new HashMap<>();
    for (String name : wiring.switches()) {
      // One that was put down by hand and has no cable yet takes no room from the others.
      Subject subject = Subject.networkSwitch(name);
      Rect chosen = floor.placeOf(subject);
      if (chosen != null && rails.of(name).isEmpty() && wiring.neighboursOf(name).isEmpty()) {
        places.put(subject, chosen);
      }
    }
    List<List<String>> tiers = tiers(wiring, rails, places.keySet());
    double bottom = top;
    double gap = tiers.isEmpty() ? 0 : Router.roomForBuses(tiers.getFirst().size());
    for (List<String> tier : tiers) {
      List<Wish> wishes =
          tier.stream()
              .map(name -> new Wish(name, wishedCentre(name, wiring, rails, places)))
              .sorted(Comparator.comparingDouble(Wish::x))
              .toList();
      List<Double> centres = spread(wishes);
      bottom -= gap + SwitchCard.HEIGHT;
      for (int i = 0; i < wishes.size(); i++) {
        double left = Math.rint(centres.get(i) - SwitchCard.WIDTH / 2);
        var box = new Rect(left, bottom, SwitchCard.WIDTH, SwitchCard.HEIGHT);
        Subject subject = Subject.networkSwitch(wishes.get(i).name());
        Rect chosen = floor.placeOf(subject);
        places.put(subject, chosen == null ? floor.free(box, false) : chosen);
      }
      gap = Math.max(MIN_TIER_GAP, Math.rint((centres.getLast() - centres.getFirst()) / 16));
    }
    return places;
  }

  /** By distance from a host. Switches that lead to none join the lowest tier. */
  private static List<List<String>> tiers(Wiring wiring, Rails rails, Set<Subject> apart) {
    List<List<String>> tiers = new ArrayList<>();
    List<String> tier = wiring.switches().stream().filter(s -> !rails.of(s).isEmpty()).toList();
    Set<String> seen = new HashSet<>(tier);
    while (!tier.isEmpty()) {
      tiers.add(new ArrayList<>(tier));
      tier = tier.stream().flatMap(s -> wiring.neighboursOf(s).stream()).filter(seen::add).toList();
    }
    for (String stray : wiring.switches()) {
      if (seen.contains(stray) || apart.contains(Subject.networkSwitch(stray))) continue;
      if (tiers.isEmpty()) tiers.add(new ArrayList<>());
      tiers.getFirst().add(stray);
    }
    return tiers;
  }

  private static double wishedCentre(
      String name, Wiring wiring, Rails rails, Map<Subject, Rect> below) {
    if (!rails.of(name).isEmpty()) {
      return rails.of(name).stream().mapToDouble(SwitchLayout::centreOver).average().orElseThrow();
    }
    return wiring.neighboursOf(name).stream()
        .map(neighbour -> below.get(Subject.networkSwitch(neighbour)))
        .filter(Objects::nonNull)
        .mapToDouble(box -> box.centre().x())
        .average()
        .orElse(wiring.cardWidth() / 2);
  }

  private static double centreOver(Rail rail) {
    return rail.x() + (rail.side() == Side.LEFT ? LEAN : -LEAN);
  }

  /** The nearest centres that keep the order and do not overlap (pooling adjacent violators). */
  private static List<Double> spread(List<Wish> wishes) {
    Deque<Huddle> huddles = new ArrayDeque<>();
    for (Wish wish : wishes) {
      var huddle = new Huddle(1, wish.x());
      while (!huddles.isEmpty() && huddles.getLast().next() > huddle.first()) {
        Huddle left = huddles.removeLast();
        huddle =
            new Huddle(left.count() + huddle.count(), left.sumOfWishes() + huddle.sumOfWishes());
      }
      huddles.add(huddle);
    }
    List<Double> centres = new ArrayList<>();
    for (Huddle huddle : huddles) {
      for (int i = 0; i < huddle.count(); i++) centres.add(huddle.first() + i * PITCH);
    }
    return centres;
  }
}
