package muster.engine.layout;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.project.Arrangement;
import muster.engine.project.Project;
import org.jspecify.annotations.Nullable;

/** A cluster laid out as figures, for any toolkit to paint. Equal projects give equal figures. */
public final class Drawing {
  public static final Drawing EMPTY = of(Cluster.EMPTY);

  /** How far a port, a bond's ring or a halo reaches beyond its figure's bounds. */
  private static final double OVERHANG = 24;

  private final Layout layout;
  private final Set<String> hidden;
  private final List<Figure> figures;

  private Drawing(Layout layout, Set<String> hidden) {
    this.layout = layout;
    this.hidden = hidden;
    Set<Subject> off =
        spread(hidden.stream().map(name -> new Subject(Subject.Kind.NETWORK, name)).toList());
    figures = layout.figures.stream().filter(each -> !off.contains(each.subject())).toList();
  }

  /** Lays the cluster out, in time that grows with its size. */
  public static Drawing of(Cluster cluster) {
    return of(cluster, Arrangement.AUTOMATIC);
  }

  public static Drawing of(Project project) {
    return of(project.cluster(), project.arrangement());
  }

  public static Drawing of(Cluster cluster, Arrangement arrangement) {
    return new Drawing(new Layout(cluster, arrangement, true), Set.of());
  }

  /** With no groups, whose counts would be those of the sample. */
  public static Drawing ofSample(Cluster cluster) {
    return new Drawing(new Layout(cluster, Arrangement.AUTOMATIC, false), Set.of());
  }

  /** This drawing if it has all these hosts; otherwise one with the others added by name. */
  public Drawing including(List<String> hostNames) {
    Cluster cluster = cluster();
    List<Host> hosts = new ArrayList<>(cluster.hosts());
    for (String name : hostNames) {
      if (boundsOf(Subject.host(name)) == null) hosts.add(Host.named(name));
    }
    if (hosts.size() == cluster.hosts().size()) return this;
    return of(new Cluster(cluster.switches(), hosts, cluster.cables()), layout.arrangement);
  }

  /** The same layout without the switches and cables of these networks. */
  public Drawing hiding(Set<String> networks) {
    return networks.equals(hidden) ? this : new Drawing(layout, Set.copyOf(networks));
  }

  public boolean hides(Legend.Entry entry) {
    return hidden.contains(entry.network().name());
  }

  public Cluster cluster() {
    return layout.cluster;
  }

  public Legend legend() {
    return layout.legend;
  }

  public Groups groups() {
    return layout.groups;
  }

  public Rect bounds() {
    return layout.bounds;
  }

  /** From back to front. */
  public List<Figure> figures() {
    return figures;
  }

  /** The figures of hosts and switches, which come after all wires. */
  public List<Figure> cards() {
    int first = figures.size();
    while (first > 0 && !figures.get(first - 1).isWire()) first--;
    return figures.subList(first, figures.size());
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

  /** Of the thing, or of what stands for it in a collapsed group; null if it is not drawn. */
  public @Nullable Rect boundsOf(Subject subject) {
    Subject shown = new Folding(this).standIn(subject);
    if (shown.kind() != Subject.Kind.PORT) return layout.places.get(shown);
    End port = End.parse(shown.name());
    return portAreas(port.device()).get(port.port());
  }

  /** Where a cable meets a port or a switch. */
  public @Nullable Point socketOf(End end) {
    Rect box = boundsOf(Subject.at(end));
    if (box == null) return null;
    HostCard card = layout.wiring.card(groups().standIn(end.device()));
    return card == null ? SwitchCard.socket(box).centre() : card.socket(end.port()).on(box);
  }

  public boolean has(Subject subject) {
    return boundsOf(subject) != null || layout.attached.containsKey(subject);
  }

  public Optional<Cable> cable(Subject subject) {
    return Optional.ofNullable(layout.cables.get(subject));
  }

  /** The subjects, with each host's cables and each network's cables and switches. */
  public Set<Subject> spread(Collection<Subject> subjects) {
    Set<Subject> all = new HashSet<>(subjects);
    subjects.forEach(subject -> all.addAll(layout.attached.getOrDefault(subject, List.of())));
    return all;
  }

  /** A host's ports as its card has them: down the left edge, then down the right. */
  public Map<String, Rect> portAreas(String host) {
    HostCard card = layout.wiring.card(groups().standIn(host));
    Rect box = boundsOf(Subject.host(host));
    return card == null || box == null ? Map.of() : card.portAreas(box);
  }

  Optional<Rect> toggleArea(Subject subject) {
    HostCard card = layout.wiring.card(subject.name());
    Rect box = boundsOf(subject);
    return card == null || box == null ? Optional.empty() : card.header().toggle(box);
  }
}
