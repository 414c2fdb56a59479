package muster.engine.layout;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.Switch;
import org.jspecify.annotations.Nullable;

/** A cluster laid out as figures, for any toolkit to paint. Equal clusters give equal figures. */
public final class Drawing {
  public static final Drawing EMPTY = of(Cluster.EMPTY);

  /** How far a port, a bond's ring or a halo reaches beyond its figure's bounds. */
  private static final double OVERHANG = 24;

  private final Cluster cluster;
  private final Legend legend;
  private final List<Figure> figures;
  private final Rect bounds;
  private final Map<Subject, Rect> places;
  private final Map<Subject, Cable> cables = new HashMap<>();
  private final Map<Subject, List<Subject>> attached = new HashMap<>();

  private Drawing(Cluster cluster) {
    this.cluster = cluster;
    legend = new Legend(cluster);
    var wiring = new Wiring(cluster, legend);
    places = HostLayout.place(wiring);
    var rails = new Rails(wiring, places);
    places.putAll(SwitchLayout.place(wiring, rails));

    List<Figure> all = new ArrayList<>(Router.route(wiring, rails, legend, places));
    all.forEach(wire -> places.putIfAbsent(wire.subject(), wire.bounds()));
    for (Switch each : cluster.switches()) {
      Rect box = Objects.requireNonNull(places.get(Subject.networkSwitch(each.name())));
      all.add(SwitchCard.draw(each, box, legend));
    }
    for (HostCard card : wiring.cards()) {
      all.add(card.draw(Objects.requireNonNull(places.get(Subject.host(card.name())))));
    }
    figures = List.copyOf(all);
    bounds = figures.stream().map(Figure::bounds).reduce(Rect::union).orElse(Rect.EMPTY);
    indexCables();
  }

  /** Lays the cluster out, in time that grows with its size. */
  public static Drawing of(Cluster cluster) {
    return new Drawing(cluster);
  }

  /** This drawing if it has all these hosts; otherwise one with the others added by name. */
  public Drawing including(List<String> hostNames) {
    List<Host> hosts = new ArrayList<>(cluster.hosts());
    for (String name : hostNames) {
      if (!places.containsKey(Subject.host(name))) hosts.add(Host.named(name));
    }
    if (hosts.size() == cluster.hosts().size()) return this;
    return of(new Cluster(cluster.switches(), hosts, cluster.cables()));
  }

  public Cluster cluster() {
    return cluster;
  }

  public Legend legend() {
    return legend;
  }

  public Rect bounds() {
    return bounds;
  }

  /** From back to front. */
  public List<Figure> figures() {
    return figures;
  }

  /** The figures that may show in this area, from back to front. */
  public List<Figure> within(Rect area) {
    Rect reach = area.grown(OVERHANG);
    return figures.stream().filter(figure -> figure.bounds().intersects(reach)).toList();
  }

  /** The foremost thing at a point. A line counts from {@code tolerance} away. */
  public @Nullable Subject subjectAt(Point point, double tolerance) {
    for (Figure figure : figures.reversed()) {
      if (figure.isAt(point, tolerance)) return figure.subject();
    }
    return null;
  }

  public @Nullable Rect boundsOf(Subject subject) {
    return places.get(subject);
  }

  public Optional<Cable> cable(Subject subject) {
    return Optional.ofNullable(cables.get(subject));
  }

  /** The subjects, with each host's cables and each network's cables and switches. */
  public Set<Subject> spread(Collection<Subject> subjects) {
    Set<Subject> all = new HashSet<>(subjects);
    subjects.forEach(subject -> all.addAll(attached.getOrDefault(subject, List.of())));
    return all;
  }

  private void indexCables() {
    for (Legend.Entry entry : legend.entries()) {
      entry.network().switches().forEach(s -> attach(entry.subject(), Subject.networkSwitch(s)));
      for (Cable cable : entry.network().cables()) {
        Subject subject = Subject.of(cable);
        cables.put(subject, cable);
        attach(entry.subject(), subject);
        for (Cable.End end : cable.ends()) {
          if (!end.isSwitch()) attach(Subject.at(end), subject);
        }
      }
    }
  }

  private void attach(Subject owner, Subject part) {
    attached.computeIfAbsent(owner, _ -> new ArrayList<>()).add(part);
  }
}
