package muster.app.window.cluster;

import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import muster.app.window.ui.Action;
import muster.app.window.ui.Widgets;
import muster.engine.cluster.LinkKind;
import org.kordamp.ikonli.javafx.FontIcon;

/** Tiles to drag onto the drawing. A click, or Space, adds the thing without dragging. */
final class PaletteView {
  private PaletteView() {}

  static Node of(Editor editor, Pointer pointer, Action addHosts, Node canvas) {
    Function<Tool, Button> tile =
        tool -> {
          var button = new Button(shortTitle(tool), new FontIcon(tool.icon()));
          String how =
              tool.isPart()
                  ? "drop it on a host, or click to fit the selected hosts"
                  : "drag it onto the drawing, or click";
          button.setTooltip(new Tooltip(tool.title() + ": " + how));
          button.setOnAction(_ -> {
            editor.add(tool);
            canvas.requestFocus();
          });
          pointer.carry(button, tool);
          return Widgets.named(button, tool.id(), "Add " + tool.title());
        };
    Button many = addHosts.button();
    many.setId("palette-add-hosts");
    many.setText("Many hosts…");
    return Widgets.styled(
        new VBox(
            row("Hosts", Stream.of(tile.apply(Tool.HOST), many)),
            row("Switches", Stream.of(LinkKind.values()).map(Tool::switchOf).map(tile)),
            row(
                "Parts of a host",
                Stream.of(Tool.ETHERNET_PORT, Tool.BONDED_PAIR, Tool.BRIDGE).map(tile)),
            row("", Stream.of(Tool.INFINIBAND_CARD, Tool.ROCE_CARD, Tool.MYRINET_CARD).map(tile))),
        "palette");
  }

  private static Node row(String title, Stream<Button> tiles) {
    HBox row = Widgets.styled(new HBox(), "tiles");
    tiles.forEach(tile -> row.getChildren().add(Widgets.growing(Widgets.styled(tile, "tile"))));
    return title.isEmpty() ? row : new VBox(Widgets.label(title, "palette-title"), row);
  }

  private static String shortTitle(Tool tool) {
    return switch (tool) {
      case ETHERNET_PORT -> "Port";
      case BONDED_PAIR -> "Bond";
      case BRIDGE -> "Bridge";
      default -> tool.title().replaceFirst(" .*", "");
    };
  }
}
