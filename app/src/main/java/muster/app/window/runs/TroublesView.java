package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Widgets;

/** A run's errors, each shown once under the ranks and hosts that had it. */
final class TroublesView {
  private static final int CARDS_AT_A_TIME = 20;
  private static final int OPEN_CARDS = 4;

  private final RunsViewModel runs;
  private final ObservableValue<List<Trouble>> troubles;
  private final VBox cards = styled(new VBox(), "troubles");
  private final ScrollPane root = Widgets.named(Widgets.scrolling(cards), "errors", "Errors");
  private final Label apart =
      label("Knock-on failures, which only follow from the first", "knock-ons");
  private final Button more = styled(new Button(), Styles.FLAT, "link");
  private Map<String, TroubleCard> shown = Map.of();
  private int limit = CARDS_AT_A_TIME;

  TroublesView(RunsViewModel runs) {
    this.runs = runs;
    troubles = runs.ofShownState(RunState::troubles, List.of());
    Widgets.shownWhen(root, troubles.map(all -> !all.isEmpty()));
    root.prefViewportHeightProperty().bind(cards.heightProperty());
    more.setOnAction(_ -> {
      limit += CARDS_AT_A_TIME;
      refresh();
    });
    runs.shown()
        .subscribe(_ -> {
          shown = Map.of();
          limit = CARDS_AT_A_TIME;
          root.setVvalue(0);
          refresh();
        });
    troubles.addListener((_, _, _) -> refresh());
  }

  Region node() {
    return root;
  }

  private void refresh() {
    List<Trouble> all = troubles.getValue();
    Map<String, TroubleCard> kept = new HashMap<>();
    List<Node> nodes = new ArrayList<>();
    for (Trouble trouble : all.subList(0, Math.min(limit, all.size()))) {
      String key = kept.containsKey(trouble.key()) ? trouble.key() + nodes.size() : trouble.key();
      TroubleCard card = shown.get(key);
      if (card == null) {
        card = new TroubleCard(runs, trouble, !trouble.isKnockOn() && kept.size() < OPEN_CARDS);
      }
      card.update(trouble);
      kept.put(key, card);
      if (trouble.isKnockOn() && !nodes.contains(apart)) nodes.add(apart);
      nodes.add(card.node());
    }
    more.setText("Show more (" + (all.size() - limit) + " left)");
    if (all.size() > limit) nodes.add(more);
    shown = kept;
    if (!nodes.equals(cards.getChildren())) cards.getChildren().setAll(nodes);
  }
}
