package muster.app.window.runs;

import static muster.app.window.ui.Widgets.label;
import static muster.app.window.ui.Widgets.named;
import static muster.app.window.ui.Widgets.styled;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import muster.app.window.ui.Widgets;
import muster.engine.run.HostState;
import muster.engine.run.HostStatus;

/** Each host of the shown run: connecting, staging, running or done. */
final class HostsView {
  private static final double HOST_ROW_HEIGHT = 28;
  private static final int HOST_ROWS = 5;

  private HostsView() {}

  static Node of(RunsViewModel runs) {
    ListView<HostStatus> list = named(new ListView<>(), "run-hosts", "Progress of each host");
    list.setFixedCellSize(HOST_ROW_HEIGHT);
    Widgets.showItems(list, HostsView::showHost);
    Widgets.onPick(list, host -> runs.pickHost(host.name()));
    runs.ofShownState(RunState::hosts, List.<HostStatus>of())
        .subscribe(hosts -> {
          Widgets.update(list.getItems(), hosts);
          list.setMinHeight(Math.clamp(hosts.size(), 1, HOST_ROWS) * HOST_ROW_HEIGHT + 10);
          list.setMaxHeight(list.getMinHeight());
        });
    return styled(list, "compact", "run-hosts");
  }

  private static void showHost(ListCell<HostStatus> cell, HostStatus host) {
    String progress = Looks.progress(host);
    HBox row =
        Widgets.row(
            Looks.tone(host.state()).icon(),
            Widgets.rigid(label(host.name())),
            Widgets.spacer(),
            label(progress, "muted"));
    if (host.state() == HostState.STAGING) {
      double done =
          host.totalBytes() == 0
              ? ProgressBar.INDETERMINATE_PROGRESS
              : (double) host.sentBytes() / (double) host.totalBytes();
      row.getChildren().add(new ProgressBar(done));
    }
    Widgets.fill(cell, row, host.name() + ", " + progress);
  }
}
