package muster.app.window.probe;

import static muster.app.window.ui.Widgets.growing;
import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.row;
import static muster.app.window.ui.Widgets.styled;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.probe.Measurement;

/** A bar for each host from zero, the worst first. It is a list, so any number of hosts fit. */
final class SpeedPlot {
  private SpeedPlot() {}

  static Node bandwidth(List<Measurement> all, Consumer<List<String>> onPick) {
    var slowestFirst = all.stream().sorted(Comparator.comparingDouble(Measurement::megabits));
    return plot(slowestFirst.toList(), Measurement::megabits, "%,.0f Mbit/s", onPick);
  }

  static Node latency(List<Measurement> all, Consumer<List<String>> onPick) {
    var slowestFirst =
        all.stream().sorted(Comparator.comparingDouble(Measurement::latencyMicros).reversed());
    return plot(slowestFirst.toList(), Measurement::latencyMicros, "%,.1f µs", onPick);
  }

  private static Node plot(
      List<Measurement> all,
      ToDoubleFunction<Measurement> figure,
      String format,
      Consumer<List<String>> onPick) {
    double most = all.stream().mapToDouble(figure).max().orElse(0);
    ListView<Measurement> list = named(new ListView<>(), "speeds", "Speed of each host");
    Widgets.showItems(
        list,
        (cell, each) -> {
          double value = figure.applyAsDouble(each);
          String text = String.format(Locale.ROOT, format, value);
          var bar = new ProgressBar(most == 0 ? 0 : value / most);
          bar.setMaxWidth(Double.MAX_VALUE);
          Label mark = label(each.slow() ? "slow" : "", "speed-mark");
          if (each.slow()) mark.setGraphic(Tone.WARNING.icon());
          HBox line =
              row(
                  label(each.host(), "placed-host"),
                  growing(bar),
                  label(text, "code", "speed"),
                  mark);
          (each.slow() ? Tone.WARNING : Tone.NOTE).applyTo(line);
          Widgets.fill(cell, line, each.host() + ", " + text + (each.slow() ? ", slow" : ""));
        });
    Widgets.onPick(list, each -> onPick.accept(List.of(each.host())));
    list.getItems().setAll(all);
    return styled(list, "compact", "speeds");
  }
}
