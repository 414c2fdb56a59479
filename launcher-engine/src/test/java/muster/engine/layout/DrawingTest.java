package muster.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.layout.Shape.Label;
import muster.engine.project.Arrangement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class DrawingTest {
  static final List<Cluster> SHAPES =
      List.of(
          Clusters.undrawn(20),
          Clusters.oneSwitch(1),
          Clusters.oneSwitch(40),
          Clusters.twoNetworks(6),
          Clusters.twoNetworks(70),
          Clusters.leafAndSpine(24, 4, 2),
          Clusters.leafAndSpine(3, 6, 9));

  @ParameterizedTest(name = "cluster {index}")
  @FieldSource("SHAPES")
  void noTwoCardsOverlap(Cluster cluster) {
    List<Figure> cards = cards(Drawing.of(cluster));

    assertThat(cards).hasSize(cluster.hosts().size() + cluster.switches().size());
    for (Figure card : cards) {
      assertThat(cards)
          .filteredOn(other -> other.bounds().intersects(card.bounds()))
          .containsExactly(card);
    }
  }

  @ParameterizedTest(name = "cluster {index}")
  @FieldSource("SHAPES")
  void noCableOrRailCrossesAHost(Cluster cluster) {
    Drawing drawing = Drawing.of(cluster);

    for (Figure wire : drawing.figures().stream().filter(Figure::isWire).toList()) {
      assertThat(cards(drawing))
          .filteredOn(card -> card.subject().kind() == Subject.Kind.HOST)
          .noneMatch(host -> host.bounds().grown(-3).intersects(wire.bounds()));
    }
  }

  @ParameterizedTest(name = "cluster {index}")
  @FieldSource("SHAPES")
  void labelsStayOnTheirCardsAndApart(Cluster cluster) {
    for (Figure card : cards(Drawing.of(cluster))) {
      List<Rect> boxes = labels(card).map(Label::bounds).toList();
      for (Rect box : boxes) {
        assertThat(card.bounds().grown(0.01).union(box).width())
            .isCloseTo(card.bounds().width(), within(0.1));
        assertThat(boxes).filteredOn(other -> other.grown(-0.1).intersects(box)).hasSize(1);
      }
    }
  }

  @ParameterizedTest(name = "cluster {index}")
  @FieldSource("SHAPES")
  void everyCableIsDrawnAndTheSameEachTime(Cluster cluster) {
    List<Figure> figures = Drawing.of(cluster).figures();

    assertThat(figures.stream().map(Figure::subject).filter(s -> s.kind() == Subject.Kind.CABLE))
        .containsExactlyInAnyOrderElementsOf(cluster.cables().stream().map(Subject::of).toList());
    assertThat(Drawing.of(cluster).figures()).isEqualTo(figures);
  }

  @Test
  void spinesLieAboveLeavesAndEachLeafHasItsOwnColumn() {
    Drawing drawing = Drawing.of(Clusters.leafAndSpine(24, 4, 2));

    assertThat(device(drawing, "spine0").bottom()).isLessThan(device(drawing, "leaf0").y());
    assertThat(device(drawing, "leaf0").bottom()).isLessThan(host(drawing, "node4").y());
    assertThat(host(drawing, "node4").x())
        .isEqualTo(host(drawing, "node8").x())
        .isNotEqualTo(host(drawing, "node5").x());
  }

  @Test
  void eachNetworkHasItsOwnColourAndSubnetLabel() {
    Drawing drawing = Drawing.of(Clusters.twoNetworks(2));

    assertThat(drawing.legend().entries())
        .extracting(Legend.Entry::ink)
        .containsExactly(Ink.NETWORK_1, Ink.NETWORK_2);
    assertThat(cards(drawing).stream().flatMap(DrawingTest::labels).map(Label::text))
        .contains("192.168.0.0/16", "10.1.0.0/16");
  }

  @Test
  void anUncabledPortSaysSoInWords() {
    Figure host = Drawing.of(Clusters.twoNetworks(1)).figures().getLast();

    assertThat(labels(host).filter(label -> label.ink() == Ink.WARNING).map(Label::text))
        .containsExactly("port 2 uncabled");
  }

  @Test
  void aCableStraightBetweenHostsIsANetworkOfItsOwn() {
    Cable direct = Cable.between("node1/hca:1", "node2/hca:1");
    Drawing drawing =
        Drawing.of(new Cluster(List.of(), Clusters.oneSwitch(2).hosts(), List.of(direct)));

    assertThat(drawing.boundsOf(Subject.of(direct)).right())
        .isGreaterThan(host(drawing, "node1").right());
    assertThat(drawing.spread(Set.of(drawing.legend().entries().getFirst().subject())))
        .contains(Subject.of(direct));
  }

  @Test
  void aPointPicksTheHostCableOrSwitchUnderIt() {
    Drawing drawing = Drawing.of(Clusters.twoNetworks(3));
    Subject cable = Subject.of(Cable.between("node2/hca:1", "leaf0"));

    for (Subject subject : List.of(Subject.host("node2"), Subject.networkSwitch("lan"), cable)) {
      assertThat(drawing.subjectAt(drawing.boundsOf(subject).centre(), 2)).isEqualTo(subject);
    }
    assertThat(drawing.subjectAt(new Point(-500, -500), 2)).isNull();
  }

  @Test
  void tenThousandHostsKeepAScreensProportionsAndOnlyThoseInSightAreGivenToPaint() {
    Drawing drawing =
        Drawing.of(
            Clusters.twoNetworks(10_000),
            new Arrangement(Map.of(), Set.of(), Set.of("like node1")));
    Point middle = drawing.bounds().centre();

    assertThat(drawing.bounds().width() / drawing.bounds().height()).isBetween(1.0, 2.2);
    assertThat(drawing.figures()).hasSizeLessThan(41_000);
    assertThat(drawing.within(new Rect(middle.x(), middle.y(), 1280, 720))).hasSizeBetween(20, 250);
  }

  @Test
  void hostsThatOnlyAJobNamesAreAdded() {
    Drawing drawing = Drawing.of(Clusters.oneSwitch(2));

    assertThat(drawing.including(List.of("node2"))).isSameAs(drawing);
    assertThat(drawing.including(List.of("guest")).boundsOf(Subject.host("guest"))).isNotNull();
  }

  @Test
  void whatIsLitIsHeavierAndTheRestFades() {
    Drawing drawing = Drawing.of(Clusters.twoNetworks(2));
    Subject cable = Subject.of(Cable.between("node1/hca:1", "leaf0"));
    var emphasis = new Emphasis(Set.of(cable), Set.of(), Map.of());
    Figure lit =
        drawing.figures().stream().filter(f -> f.subject().equals(cable)).findFirst().orElseThrow();

    assertThat(drawing.figures())
        .filteredOn(figure -> !emphasis.fades(figure))
        .containsExactly(lit);
    assertThat(((Shape.Line) emphasis.shapesOf(lit, 1).getFirst()).width())
        .isGreaterThan(((Shape.Line) lit.near().getFirst()).width());
  }

  @Test
  void zoomingKeepsWhatIsUnderThePointer() {
    var pointer = new Point(300, 120);
    Viewport fitted = Viewport.fitting(new Rect(-50, -90, 2000, 1000), new Rect(0, 0, 800, 600));
    Point after = fitted.zoomed(3, pointer).toScreen(fitted.toDrawing(pointer));

    assertThat(fitted.scale()).isEqualTo(0.4);
    assertThat(after.x()).isCloseTo(300, within(1e-9));
    assertThat(after.y()).isCloseTo(120, within(1e-9));
  }

  private static List<Figure> cards(Drawing drawing) {
    return drawing.figures().stream().filter(figure -> !figure.isWire()).toList();
  }

  private static Stream<Label> labels(Figure figure) {
    return figure.near().stream().filter(Label.class::isInstance).map(Label.class::cast);
  }

  private static Rect host(Drawing drawing, String name) {
    return drawing.boundsOf(Subject.host(name));
  }

  private static Rect device(Drawing drawing, String name) {
    return drawing.boundsOf(Subject.networkSwitch(name));
  }
}
