package muster.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Rate;
import muster.engine.cluster.Switch;
import muster.engine.edit.Arranging;
import muster.engine.edit.Devices;
import muster.engine.project.Arrangement;
import muster.engine.project.Arrangement.Position;
import muster.engine.project.Project;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ReadingTest {
  private final Cluster cluster = Clusters.twoNetworks(12);
  private final Drawing drawing = Drawing.of(cluster);

  @Test
  void movingOneHostLeavesTheOthersWhereTheyWere() {
    Drawing moved = placed("node2", -900, 40);

    assertThat(host(moved, "node2").x()).isEqualTo(-900);
    assertThat(host(moved, "node3")).isEqualTo(host(drawing, "node3"));
  }

  @Test
  void automaticCardsMakeRoomForAPlacedOne() {
    Rect taken = host(drawing, "node4");
    Drawing moved = placed("node12", (int) taken.x(), (int) taken.y());

    assertThat(host(moved, "node12")).isEqualTo(taken);
    assertThat(host(moved, "node4").y()).isGreaterThan(taken.bottom());
  }

  @Test
  void aCollapsedGroupIsOneCardThatStandsForAllItsHostsAndCables() {
    Drawing closed = Drawing.of(cluster, new Arrangement(Map.of(), Set.of("like node1"), Set.of()));
    var folding = new Folding(closed);
    Subject last = Subject.of(Cable.between("node12/eth0", "lan"));
    var slow = Map.of("node7", new Emphasis.Badge("slow", Ink.WARNING));

    Emphasis folded = folding.fold(new Emphasis(Set.of(last), Set.of(), slow));

    assertThat(closed.cards()).hasSize(3);
    assertThat(texts(closed)).contains("node[1-12]", "12 hosts", "192.168.0.2…");
    assertThat(folding.behind(folding.standIn(last))).hasSize(12).contains(last);
    assertThat(folded.lit()).containsExactly(Subject.of(Cable.between("node1/eth0", "lan")));
    assertThat(folded.badges())
        .containsEntry("node1", new Emphasis.Badge("! 1 of 12", Ink.WARNING));
  }

  @Test
  void aHostThatLacksACableStaysOutOfItsGroup() {
    List<Cable> fewer = cluster.cables().subList(0, cluster.cables().size() - 1);
    Groups groups = Drawing.of(new Cluster(cluster.switches(), cluster.hosts(), fewer)).groups();

    assertThat(groups.all().getFirst().hosts()).hasSize(11).doesNotContain("node12");
  }

  @Test
  void aHiddenLayerTakesOnlyItsOwnSwitchesAndCables() {
    assertThat(drawing.hiding(Set.of("lan")).figures())
        .extracting(figure -> figure.subject().name())
        .contains("leaf0", "node1", "node1/hca:1 – leaf0")
        .noneMatch(name -> name.endsWith("lan"));
  }

  @Test
  void searchTakesNamesRangesAddressesAndTheWordUncabled() {
    assertThat(found("NODE1")).containsExactly("node1");
    assertThat(found("node[2-3],lan")).containsExactly("node2", "node3", "lan");
    assertThat(found("10.1.0.3")).containsExactly("node2");
    assertThat(found("de1")).hasSize(4);
    assertThat(found("uncabled")).hasSize(12).contains("node1/hca:2");
    assertThat(found("node[")).isEmpty();
  }

  @Test
  void portsNeighboursAndEdgesAreFoundFromPoints() {
    var picking = new Picking(drawing);
    End port = End.parse("node2/hca:2");
    Rect second = host(drawing, "node2");

    assertThat(picking.socketAt(drawing.socketOf(port), 1)).isEqualTo(port);
    assertThat(picking.next(second, 0, 1)).contains(Subject.host("node3"));
    assertThat(picking.snap(second.moved(9, 4000 - second.y() + 3), Set.of()))
        .isEqualTo(new Point(second.x() + 10, 4000));
    assertThat(picking.snap(second.moved(9, 0), Set.of()).x()).isEqualTo(second.x());
  }

  @Test
  void svgIsWellFormedAndKeepsNamesAsText() throws Exception {
    var odd = new Switch("a<b>&c", LinkKind.MYRINET);
    String svg =
        Svg.print(Drawing.of(new Cluster(List.of(odd), cluster.hosts(), List.of())), _ -> "#000");

    var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    assertThat(
            parser
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement()
                .getTextContent())
        .contains("node12", "a<b>&c · Myrinet");
  }

  @Test
  void bridgesVlansRatesAndRoceAreDrawnAndOnlySocketsAreUncabled() {
    List<HostInterface> interfaces =
        List.of(
            HostInterface.of("eth0").withRate(Rate.of("10G")).withMtu(9000),
            HostInterface.of("eth0.7").withParent("eth0").withVlan(7),
            HostInterface.of("docker0", "172.17.0.1/16").withBridge(true));
    var soft = new Adapter("rxe0", LinkKind.ETHERNET, "rxe", null, 1).withOver("eth0");
    Host host = Host.named("a").withInterfaces(interfaces).withAdapter(soft);

    List<String> texts = texts(Drawing.of(new Cluster(List.of(), List.of(host), List.of())));

    assertThat(texts)
        .contains("MTU 9000", "VLAN 7 on eth0", "host-only bridge", "rxe0 rxe RoCE", "over eth0")
        .filteredOn(text -> text.contains("uncabled"))
        .containsExactly("eth0 10G uncabled");
  }

  private Drawing placed(String name, int x, int y) {
    return Drawing.of(
        cluster, Arrangement.AUTOMATIC.withPositions(Map.of(name, new Position(x, y))));
  }

  private List<String> found(String text) {
    return Search.find(drawing, text).stream().map(Subject::name).toList();
  }

  private static Rect host(Drawing drawing, String name) {
    return drawing.boundsOf(Subject.host(name));
  }

  private static List<String> texts(Drawing drawing) {
    return Sheet.of(drawing, 1).shapes().stream()
        .flatMap(
            shape -> shape instanceof Shape.Label label ? Stream.of(label.text()) : Stream.empty())
        .toList();
  }

  @Test
  void aSwitchPutDownAtTheEdgeOfTheHostsMovesNothingElse() {
    Project before = new Project(cluster, List.of(), Path.of(""));
    Rect host = drawing.boundsOf(Subject.host("node2"));
    Point corner = new Picking(drawing).snap(new Rect(host.x() - 180, host.y(), 200, 46), Set.of());
    Project after =
        Arranging.place(Devices.addSwitch(before, LinkKind.ETHERNET), Map.of("lan2", corner));

    assertThat(Drawing.of(after).figures()).containsAll(drawing.figures());
  }
}
