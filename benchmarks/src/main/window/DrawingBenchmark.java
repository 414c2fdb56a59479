import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import muster.app.window.drawing.DrawingView;
import muster.app.window.frame.Frame;
import muster.app.window.frame.Session;
import muster.engine.Installation;
import muster.engine.cluster.Adapter;
import muster.engine.cluster.Cable;
import muster.engine.cluster.Cluster;
import muster.engine.cluster.Host;
import muster.engine.cluster.HostInterface;
import muster.engine.cluster.LinkKind;
import muster.engine.cluster.Switch;
import muster.engine.edit.Arranging;
import muster.engine.edit.Devices;
import muster.engine.layout.Drawing;
import muster.engine.layout.Point;
import muster.engine.layout.Subject;
import muster.engine.project.Project;
import muster.engine.project.ProjectFile;

/**
 * Opens a cluster in the real window, then pans, zooms and drags it one step a pulse. A pulse waits
 * for the frame before it to be rendered, so pulses count frames.
 */
public final class DrawingBenchmark {
  private static final int FRAMES = 60;

  private static Stage stage;
  private static Session session;
  private static DrawingView view;

  private DrawingBenchmark() {}

  public static void main(String[] args) throws Exception {
    int hosts = Integer.parseInt(args[0]);
    Path file = Path.of(args[1], "large.muster.json");
    ProjectFile.write(new Project(cluster(hosts), List.of(), file.getParent()), file);
    Platform.startup(() -> {
      stage = new Stage();
      session = new Frame(stage, Installation.current()).session();
      stage.show();
    });
    pulses(frame -> frame < 10);
    time("open", () -> session.start(file));
    view = (DrawingView) stage.getScene().lookup("#cluster-drawing").getUserData();
    if (drawing().cards().size() < hosts) {
      var groups = drawing().groups().all();
      time("expand", () -> session.project.edit("", p -> Arranging.collapse(p, groups, false)));
    }
    Subject middle = Subject.host("node" + hosts / 2);
    for (double scale : new double[] {0, 0.25, 0.4, 0.65, 1}) {
      once(() -> look(middle, scale));
      System.out.printf("at %3.0f%%:", view.viewport().scale() * 100);
      rate("pan", frame -> view.pan(frame % 20 < 10 ? 7 : -7, frame % 20 < 10 ? 3 : -3));
      rate("zoom", frame -> view.zoom(frame % 20 < 10 ? 1.02 : 1 / 1.02));
      Point at = view.locate(middle);
      once(() -> mouse(MouseEvent.MOUSE_PRESSED, at));
      rate("drag", frame -> mouse(MouseEvent.MOUSE_DRAGGED, at.plus(10 + frame, frame)));
      once(() -> mouse(MouseEvent.MOUSE_RELEASED, at));
      System.out.println();
    }
    time("add a host", () -> session.project.edit("", Devices::addHost));
    System.exit(0);
  }

  /** From the call until the new drawing has been rendered. */
  private static void time(String what, Runnable change) throws Exception {
    Drawing before = drawing();
    long start = System.nanoTime();
    Platform.runLater(change);
    pulses(_ -> drawing().equals(before));
    pulses(frame -> frame < 2);
    System.out.printf("%s: %.2f s%n", what, (System.nanoTime() - start) / 1e9);
  }

  private static void rate(String what, IntConsumer step) throws Exception {
    long start = System.nanoTime();
    pulses(frame -> {
      if (frame < FRAMES) step.accept(frame);
      return frame < FRAMES;
    });
    System.out.printf("  %s %3.0f frames/s", what, FRAMES * 1e9 / (System.nanoTime() - start));
  }

  private static void look(Subject subject, double scale) {
    view.fit();
    if (scale == 0) return;
    view.show(List.of(subject));
    view.zoom(scale / view.viewport().scale());
  }

  private static void once(Runnable action) throws Exception {
    Platform.runLater(action);
    pulses(frame -> frame < 10);
  }

  private static void pulses(IntPredicate goOn) throws Exception {
    var done = new CompletableFuture<Boolean>();
    var timer =
        new AnimationTimer() {
          private int frame;

          @Override
          public void handle(long now) {
            if (goOn.test(frame++)) return;
            stop();
            done.complete(true);
          }
        };
    Platform.runLater(timer::start);
    done.get();
  }

  private static void mouse(EventType<MouseEvent> type, Point at) {
    Point2D p = view.node().localToScene(at.x(), at.y());
    var pick = new PickResult(view.surface(), p.getX(), p.getY());
    view.surface()
        .fireEvent(
            new MouseEvent(
                type,
                p.getX(),
                p.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                pick));
  }

  private static Drawing drawing() {
    return session.project.drawing().getValue();
  }

  /** Each host has a bond on one network and an adapter with IPoIB on the other. */
  private static Cluster cluster(int count) {
    List<Host> hosts = new ArrayList<>();
    List<Cable> cables = new ArrayList<>();
    for (int n = 1; n <= count; n++) {
      String end = n / 250 + "." + (n % 250 + 1) + "/16";
      List<HostInterface> interfaces =
          List.of(
              HostInterface.of("eth0"),
              HostInterface.of("eth1"),
              HostInterface.of("bond0", "192.168." + end).withMembers(List.of("eth0", "eth1")),
              HostInterface.of("ib0", "10.1." + end).withPort("qib0:1"));
      var card = new Adapter("qib0", LinkKind.INFINIBAND, "qib", "QLE7340", 1);
      hosts.add(Host.named("node" + n).withSlots(8).withInterfaces(interfaces).withAdapter(card));
      cables.add(Cable.between("node" + n + "/eth0", "lan"));
      cables.add(Cable.between("node" + n + "/eth1", "lan"));
      cables.add(Cable.between("node" + n + "/qib0:1", "fabric"));
    }
    var switches =
        List.of(new Switch("lan", LinkKind.ETHERNET), new Switch("fabric", LinkKind.INFINIBAND));
    return new Cluster(switches, hosts, cables);
  }
}
