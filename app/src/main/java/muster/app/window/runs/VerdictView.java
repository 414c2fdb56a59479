package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import muster.app.window.ui.Tone;
import muster.app.window.ui.Widgets;
import muster.engine.run.Outcome;

/** The sentence on top of a run: what it is doing, or how it ended and what to try. */
final class VerdictView {
  private static final double MAX_SENTENCE_HEIGHT = 62;

  private final HBox root;

  VerdictView(RunsViewModel runs) {
    Label sentence = label(runs.ofShownState(RunState::verdict, ""), "verdict-sentence");
    sentence.setId("verdict");
    sentence.setWrapText(true);
    sentence.setMaxHeight(MAX_SENTENCE_HEIGHT);
    Label fix =
        label(
            runs.ofShown(
                run ->
                    run.state()
                        .map(RunState::outcome)
                        .map(Outcome::fix)
                        .map(text -> "Fix: " + text),
                ""));
    Label facts = label(runs.ofShown(run -> run.state().map(run::facts), ""), "muted");
    var tone = runs.ofShownState(RunState::tone, Tone.WAITING);
    Label icon = Widgets.rigid(label("", "verdict-icon"));
    icon.graphicProperty().bind(tone.map(Tone::icon));
    var lines =
        new VBox(
            sentence,
            Widgets.shownWhen(Widgets.wrapping(fix), fix.textProperty().isNotEmpty()),
            facts);
    root = styled(new HBox(icon, Widgets.growing(lines)), "verdict");
    root.setMinHeight(HBox.USE_PREF_SIZE);
    tone.subscribe(now -> now.applyTo(root));

    var clock =
        new Timeline(
            new KeyFrame(Duration.seconds(1), _ -> runs.runs().forEach(RunViewModel::tick)));
    clock.setCycleCount(Animation.INDEFINITE);
    runs.active()
        .subscribe(
            active -> {
              clock.stop();
              if (active) clock.play();
            });
  }

  Node node() {
    return root;
  }
}
