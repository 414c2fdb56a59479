package muster.engine.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.engine.check.Finding;
import muster.engine.check.FindingException;
import muster.engine.cluster.Cable.End;
import muster.engine.cluster.Card;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.LinkKind;
import muster.engine.layout.Clusters;
import muster.engine.layout.Drawing;
import muster.engine.layout.Figure;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class AnyEditsTest {
  private static final int EDITS = 40;
  private static final List<String> NAMES =
      List.of(
          "node1", "NODE2", "lan", "eth0", "eth1", "bond0", "hca", "ib0", "a b", "x/y", "", "é");

  @Property(tries = 60, seed = "20270102", shrinking = ShrinkingMode.OFF)
  void anySequenceOfEditsLeavesAProjectThatIsDrawnApartAndReopensEqual(@ForAll long seed)
      throws IOException {
    var random = new Random(seed);
    Path file = Files.createTempFile("edited", ProjectFile.EXTENSION);
    try {
      Project project = random.nextBoolean() ? everyField(file) : twoNetworks(file);
      int accepted = 0;
      for (int step = 0; step < EDITS; step++) {
        try {
          project = edit(project, random);
          accepted++;
        } catch (FindingException refusal) {
          assertThat(refusal.findings()).extracting(Finding::id).containsExactly("cannot-edit");
        }
        Files.writeString(file, ProjectFile.print(project));
        assertThat(ProjectFile.read(file)).isEqualTo(project);
      }
      assertThat(accepted).isGreaterThan(EDITS / 4);
      List<Figure> cards = Drawing.of(project).cards();
      for (Figure card : cards) {
        assertThat(cards).filteredOn(other -> other.bounds().intersects(card.bounds())).hasSize(1);
      }
    } finally {
      Files.delete(file);
    }
  }

  private static Project twoNetworks(Path file) {
    return new Project(Clusters.twoNetworks(4), List.of(), file.getParent());
  }

  private static Project everyField(Path file) throws IOException {
    try (var in = Project.class.getResourceAsStream("every-field.muster.json")) {
      Files.write(file, in.readAllBytes());
    }
    return ProjectFile.read(file);
  }

  private static Project edit(Project project, Random random) {
    Cluster cluster = project.cluster();
    if (cluster.hosts().isEmpty()) return Devices.addHost(project);
    if (cluster.switches().isEmpty()) return Devices.addSwitch(project, LinkKind.ETHERNET);
    List<End> ends = new ArrayList<>();
    List<Subject> things = new ArrayList<>(cluster.cables().stream().map(Subject::of).toList());
    cluster.switches().forEach(each -> ends.add(new End(each.name(), null)));
    for (Host host : cluster.hosts()) {
      things.add(Subject.host(host.name()));
      host.sockets().forEach(port -> ends.add(new End(host.name(), port)));
    }
    ends.forEach(end -> things.add(end.isSwitch() ? Subject.at(end) : Subject.port(end)));
    List<Subject> some = Stream.generate(() -> pick(things, random)).limit(3).distinct().toList();
    Host host = pick(cluster.hosts(), random);
    List<String> one = List.of(host.name());
    List<Subject> picked = List.of(Subject.host(host.name()));
    String part =
        host.interfaces().isEmpty() || random.nextBoolean()
            ? pick(NAMES, random)
            : pick(host.interfaces(), random).name();
    Drawing drawing = Drawing.of(project);
    List<Supplier<Project>> edits =
        List.of(
            () -> Devices.addHost(project),
            () -> Devices.addSwitch(project, pick(List.of(LinkKind.values()), random)),
            () -> Parts.addPort(project, one),
            () -> Parts.addBondedPair(project, one),
            () -> Parts.addBridge(project, one),
            () -> Parts.addCard(project, one, pick(Card.COMMON, random)),
            () -> Bonds.bond(project, Bonds.candidates(cluster, picked)),
            () -> Bonds.bond(project, somePorts(host, random)),
            () -> Bonds.unbond(project, picked),
            () -> Cabling.connect(project, pick(ends, random), pick(ends, random)),
            () -> Cabling.toSwitch(project, picked, pick(cluster.switches(), random).name()),
            () -> Cabling.toSwitch(project, some, pick(cluster.switches(), random).name()),
            () -> Clipping.of(project, some).pasteInto(project),
            () -> Removal.of(project, some),
            () -> Removal.part(project, one, part),
            () -> Renaming.device(project, pick(ends, random).device(), pick(NAMES, random)),
            () -> Renaming.part(project, one, part, pick(NAMES, random)),
            () -> Arranging.move(project, drawing, some, random.nextInt(-400, 400), 30),
            () -> Arranging.collapse(project, drawing.groups().all(), random.nextBoolean()),
            () -> Arranging.tidy(project));
    return pick(edits, random).get();
  }

  private static List<End> somePorts(Host host, Random random) {
    return host.sockets().stream()
        .filter(_ -> random.nextBoolean())
        .map(port -> new End(host.name(), port))
        .toList();
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
